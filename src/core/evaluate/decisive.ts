// Finds a column that alone predicts the label without a miss.
import { levelKey } from '../table/cells';
import { type Labels, UNLABELLED } from '../table/labels';
import type { Column, Table } from '../table/table';

/** Each level must have this many rows on average, or it merely names its rows. */
const LEAST_ROWS_PER_LEVEL = 3;
/** Few rows fall into separate ranges by chance. */
const LEAST_ROWS = 20;

export async function findDecisiveColumn(
  table: Table,
  features: Column[],
  labels: Labels,
): Promise<Column | undefined> {
  if (table.rowCount < LEAST_ROWS) return undefined;
  for (const column of features) {
    const { kind } = column.storage;
    if (kind === 'text') continue;
    if (await (kind === 'category' ? levelsDecide : rangesDecide)(table, column, labels)) return column;
  }
  return undefined;
}

async function levelsDecide(table: Table, column: Column, { classOfRow }: Labels): Promise<boolean> {
  const { texts, codes } = await table.levels(column);
  const keys = texts.map(levelKey);
  const classOf = new Map<string, number>();
  for (let row = 0; row < codes.length; row++) {
    if (classOfRow[row] === UNLABELLED) continue;
    if ((classOf.get(keys[codes[row]]) ?? classOfRow[row]) !== classOfRow[row]) return false;
    classOf.set(keys[codes[row]], classOfRow[row]);
  }
  return classOf.size * LEAST_ROWS_PER_LEVEL <= codes.length;
}

/** Whether each class keeps to its own range of the column. */
async function rangesDecide(table: Table, column: Column, { classes, classOfRow }: Labels): Promise<boolean> {
  const values = await table.measures(column);
  const ranges = classes.map(() => ({ least: Infinity, greatest: -Infinity }));
  for (let row = 0; row < values.length; row++) {
    const range = ranges[classOfRow[row]];
    if (!range) continue;
    if (isNaN(values[row])) return false;
    range.least = Math.min(range.least, values[row]);
    range.greatest = Math.max(range.greatest, values[row]);
  }
  ranges.sort((a, b) => a.least - b.least);
  return ranges.every((range, k) => k === 0 || range.least > ranges[k - 1].greatest);
}
