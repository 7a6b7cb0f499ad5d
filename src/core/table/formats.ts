// Settles how a file writes its numbers and dates: 1,234 and 01/02/2024 each have two readings.
import type { ReadOptions } from '../options';
import type { CellReader, DateOrder, DecimalMark } from './cells';

export interface Formats {
  decimal: DecimalMark;
  dateOrder: DateOrder;
}

/** What a column's own cells prove. A format is absent if both readings fit as many cells. */
export function provenFormats(cells: string[], reader: CellReader): Partial<Formats> {
  const lead = (first: (cell: string) => number, second: (cell: string) => number) =>
    cells.reduce((total, cell) => total + Number(isNaN(second(cell))) - Number(isNaN(first(cell))), 0);
  const pointLead = lead(
    (cell) => reader.number(cell, '.'),
    (cell) => reader.number(cell, ','),
  );
  if (pointLead !== 0) return { decimal: pointLead > 0 ? '.' : ',' };
  const dayLead = lead(
    (cell) => reader.date(cell, 'day-first'),
    (cell) => reader.date(cell, 'month-first'),
  );
  return dayLead === 0 ? {} : { dateOrder: dayLead > 0 ? 'day-first' : 'month-first' };
}

/** What the columns that prove a format agree on, if they agree. */
export function sharedFormats(proven: Partial<Formats>[]): Partial<Formats> {
  const only = <T>(values: (T | undefined)[]) => {
    const distinct = new Set(values.filter((value) => value !== undefined));
    return distinct.size === 1 ? [...distinct][0] : undefined;
  };
  return {
    decimal: only(proven.map((each) => each.decimal)),
    dateOrder: only(proven.map((each) => each.dateOrder)),
  };
}

/** The first source that knows a format decides it. Custom does, where none knows. */
export function settleFormats(
  sources: Pick<ReadOptions, 'decimal' | 'dateOrder'>[],
  cells: string[],
  delimiter: string,
): Formats {
  const continental = delimiter === ';';
  const decimal = sources.find((source) => source.decimal)?.decimal;
  const dotted = cells.some((cell) => /^\d\d?\.\d\d?\./.test(cell));
  return {
    decimal: decimal ?? (continental && cells.some((cell) => cell.includes(',')) ? ',' : '.'),
    dateOrder:
      sources.find((source) => source.dateOrder)?.dateOrder ??
      (continental || dotted || decimal === ',' ? 'day-first' : 'month-first'),
  };
}
