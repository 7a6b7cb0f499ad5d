// Tells the table's first record from the titles above it.
import type { Row } from './cells';
import type { HeaderVerdict } from './header';
import { filledCount, filledWidth, type LineRecord } from './records';

/** How many records below a title that looks like a header the true header may stand. */
const HEADER_REACH = 4;

/** The header, or else the first row. `width` is that of the table's rows. */
export function firstOfTable(
  records: LineRecord[],
  width: number,
  judge: (row: Row) => HeaderVerdict,
): LineRecord {
  // One name may be blank, as that of a column of row numbers often is.
  const isFull = (row: Row) =>
    row.cellCount >= width && filledCount(row) >= Math.max(width - 1, Math.min(width, 2));

  /** A title as wide as the table: it is emptier than what follows or stands apart, and a header comes after it. */
  const isWideTitle = (index: number) => {
    const [row, next] = [records[index], records.at(index + 1)];
    if (!next || (next.line === row.nextLine && filledCount(next) === filledCount(row))) return false;
    if (next.line === row.nextLine && filledCount(row) === width && next.cellCount >= width) return false;
    const isHeader = (later: Row) => isFull(later) && judge(later) === 'header';
    return judge(row) !== 'data' && records.slice(index + 1, index + 1 + HEADER_REACH).some(isHeader);
  };

  /** A record above a row of data is a sparse row, a ragged row or a header with blank names, unless it is a title. */
  const belongsAbove = (row: LineRecord, next: LineRecord) => {
    const touches = row.nextLine === next.line;
    if (judge(row) === 'data') return touches || (row.cellCount >= width && filledCount(row) > 1);
    if (row.cellCount < width - 1) return false;
    return touches ? filledWidth(row) > 1 : filledCount(row) > width / 2;
  };

  let index = records.findIndex(isFull);
  if (index < 0) index = records.findIndex((row) => row.cellCount >= width && filledCount(row) > 1);
  if (index < 0) return records[0];
  while (isWideTitle(index)) index++;
  while (index > 0 && judge(records[index]) === 'data' && belongsAbove(records[index - 1], records[index]))
    index--;
  return records[index];
}
