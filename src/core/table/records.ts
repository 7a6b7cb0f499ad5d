// Lines and records as they stand around a table, before its width is known.
import type { Row } from './cells';

export interface LineRecord extends Row {
  nextLine: number;
}

export interface Lines {
  /** A physical line, counted from 1, with its line end; undefined beyond the last. Only its ASCII is to be trusted. */
  line(number: number): string | undefined;
  /** The first few records from a line on. Blank ones are left out, and a broken one ends the list. */
  records(delimiter: string, fromLine: number, most?: number): LineRecord[];
}

/** A line that starts with "#", "// " or a Markdown fence. A spreadsheet may have put it in quotes. */
export function isMarkedAsComment(line: string): boolean {
  return /^\s*"?(#|\/\/ |```)/.test(line);
}

export function cellsOf(row: Row, count = row.cellCount): string[] {
  return Array.from({ length: count }, (_, index) => row.cell(index));
}

export function filledCount(row: Row): number {
  let count = 0;
  for (let index = 0; index < row.cellCount; index++) if (row.cell(index) !== '') count++;
  return count;
}

/** The count of cells, less the empty ones at the end. */
export function filledWidth(row: Row): number {
  let width = row.cellCount;
  while (width > 0 && row.cell(width - 1) === '') width--;
  return width;
}
