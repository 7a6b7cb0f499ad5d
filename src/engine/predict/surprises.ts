// Keeps count of the cells that a model could make nothing of: unreadable numbers and unseen categories.
import { badCellFinding } from '../../core/evaluate/findings/bad-cells';
import { kindOf } from '../../core/features/encoding';
import type { ModelColumn } from '../../core/model/model';
import type { Finding } from '../../core/report';
import { isMissingMeasure } from '../../core/table/cells';
import { filterValues, joinValues, sum, type Values } from '../../core/table/storage';
import { MOST_LINES } from '../../core/table/table';
import { counted, listed, quoted } from '../../core/wording';
import { oddCode, type ResidentColumn } from '../kernel/slab';

const MOST_EXAMPLES = 100;

export class Surprises {
  private readonly found: { values: Values; lines: number[]; checkedCodes: number; hasBad: boolean }[];

  constructor(private readonly columns: ModelColumn[]) {
    this.found = columns.map(() => ({
      values: { texts: [], counts: [] },
      lines: [],
      checkedCodes: 1,
      hasBad: false,
    }));
  }

  /** Notes which of the rows just stored, which start on `lines`, hold an unreadable number or date. */
  noteLines(resident: ResidentColumn[], lines: Int32Array): void {
    for (let i = 0; i < resident.length; i++) {
      const column = resident[i];
      const found = this.found[i];
      if (!isMeasure(column) || found.lines.length >= MOST_LINES) continue;
      if (!found.hasBad && column.codeCount() > found.checkedCodes) {
        found.hasBad = !column.texts().every(isMissingMeasure);
        found.checkedCodes = column.codeCount();
      }
      if (!found.hasBad) continue;
      const cells = new Uint32Array(lines.length);
      column.copyCells(cells);
      const isBad = (cell: number) => oddCode(cell) >= 0 && !isMissingMeasure(column.texts()[oddCode(cell)]);
      for (const [r, cell] of cells.entries()) if (isBad(cell)) found.lines.push(lines[r]);
    }
  }

  /** Takes the counts from dictionaries that are about to be dropped. */
  collect(resident: ResidentColumn[]): void {
    for (const [i, column] of resident.entries()) {
      const { encoding } = this.columns[i];
      if (encoding.kind === 'text') continue;
      const [step] = kindOf(encoding.kind).steps(encoding);
      const isSurprise = (text: string) =>
        'featuresOf' in step ? step.featuresOf(text).length === 0 : !isMissingMeasure(text);
      const { texts, counts } = joinValues([this.found[i].values, filterValues(column.values(), isSurprise)]);
      if (texts.length > MOST_EXAMPLES) counts[0] += sum(counts.splice(MOST_EXAMPLES));
      Object.assign(this.found[i], {
        values: { texts: texts.slice(0, MOST_EXAMPLES), counts },
        checkedCodes: 1,
      });
    }
  }

  findings(): Finding[] {
    return this.columns.flatMap(({ name, encoding }, i) => {
      const { values, lines } = this.found[i];
      if (values.texts.length === 0) return [];
      if (encoding.kind !== 'category')
        return [badCellFinding(name, encoding.kind, values, lines.slice(0, MOST_LINES))];
      const examples = listed(values.texts.slice(0, 3).map(quoted));
      const message = `${quoted(name)} has a value that training never saw in ${counted(sum(values.counts), 'row')}, such as ${examples}. Such a value adds nothing to a prediction.`;
      return [{ code: 'unseen-category', message, column: name }];
    });
  }
}

function isMeasure({ storage }: ResidentColumn): boolean {
  return storage.kind === 'number' || storage.kind === 'date';
}
