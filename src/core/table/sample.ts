// Rows from all over the file, from which kinds, formats and the label are guessed before or after the scan.
import type { ReadOptions } from '../options';
import { type CellReader, isMissingMeasure, type Row } from './cells';
import { type Formats, provenFormats, settleFormats, sharedFormats } from './formats';
import type { Layout } from './layout';

/** So many plain numbers are enough to scan a column as numbers. The scan then checks every cell. */
const GLANCE_ROWS = 16;
const PLAIN_NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?$/;

export class Sample {
  private readonly filledCells: string[][] = [];
  private readonly proven: Partial<Formats>[] = [];
  private shared?: Partial<Formats>;

  constructor(
    readonly rows: Row[],
    readonly layout: Layout,
    readonly reader: CellReader,
    private readonly options: ReadOptions,
  ) {}

  /** A column's cells, less the missing ones. */
  filled(index: number): string[] {
    return (this.filledCells[index] ??= this.rows
      .map((row) => row.cell(index))
      .filter((cell) => !isMissingMeasure(cell)));
  }

  /** A few cells if they are plain numbers that only one decimal mark fits or that have none; else all filled cells. */
  telling(index: number): string[] {
    const step = Math.ceil(this.rows.length / GLANCE_ROWS);
    const glance: string[] = [];
    for (let i = 0; i < this.rows.length; i += step) glance.push(this.rows[i].cell(index));
    const isPlain = glance.every((cell) => PLAIN_NUMBER.test(cell));
    const couldBeGrouped =
      glance.some((cell) => cell.includes('.')) &&
      glance.every((cell) => /^-?[1-9]\d{0,2}(\.\d{3})?$/.test(cell));
    return isPlain && !couldBeGrouped ? glance : this.filled(index);
  }

  /** The user's choice wins, then the column's own cells, then the other columns, then `fallback`. */
  formats(index: number, cells: string[], fallback: Partial<Formats> = {}): Formats {
    const own = this.provenBy(index, cells);
    const needsOthers = !own.decimal && !own.dateOrder && cells.some((cell) => /\D/.test(cell));
    const sources = [this.options, own, needsOthers ? this.sharedFormats() : {}, fallback];
    return settleFormats(sources, cells, this.layout.delimiter);
  }

  /** Nothing but custom decided what a separator in this column's numbers means, and custom is no sure guide here. */
  isDecimalUnsettled(index: number): boolean {
    const cells = this.telling(index);
    const doubtful = this.layout.delimiter === ';' ? /\d[.,]\d{3}/ : /\d,\d{3}/;
    if (this.options.decimal || !cells.some((cell) => doubtful.test(cell))) return false;
    return !this.provenBy(index, cells).decimal && !this.sharedFormats().decimal;
  }

  isDateOrderKnown(): boolean {
    return (this.options.dateOrder ?? this.sharedFormats().dateOrder) !== undefined;
  }

  sharedFormats(): Partial<Formats> {
    return (this.shared ??= sharedFormats(
      this.layout.names.map((_, index) => this.provenBy(index, this.telling(index))),
    ));
  }

  private provenBy(index: number, cells: string[]): Partial<Formats> {
    return (this.proven[index] ??= provenFormats(
      [...new Set(cells)].filter((cell) => /\d[-./, ]+\d/.test(cell) || /^-?[.,]\d/.test(cell)),
      this.reader,
    ));
  }
}
