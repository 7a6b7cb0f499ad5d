// Finds the table in the head of a file: its delimiter, what stands above it, its header and its width.
import { InputError } from '../errors';
import { MOST_COLUMNS } from '../limits';
import type { ReadOptions } from '../options';
import { formatCount } from '../wording';
import { type CellReader, foldText, type Row } from './cells';
import { guessDelimiter, usualCellCount } from './delimiter';
import { type HeaderVerdict, judgeHeader } from './header';
import { uniqueNames } from './names';

export interface HeadRecord extends Row {
  nextLine: number;
}

export interface Head {
  /** The text of a physical line, counted from 1; undefined beyond the head. */
  line(number: number): string | undefined;
  /** The first few records from a line on. Blank ones are left out, and a broken one ends the list. */
  records(delimiter: string, fromLine: number): HeadRecord[];
}

/** What the scanner needs to know to split rows. */
export interface Dialect {
  delimiter: string;
  columnCount: number;
  /** Every row ends in a delimiter. */
  trailing: boolean;
}

export interface Layout extends Dialect {
  header: boolean;
  names: string[];
  skippedLines: number;
  /** Skipped lines that are neither blank nor marked as comments. */
  titleLines: number[];
  /** The line on which the rows begin. */
  dataLine: number;
}

/** Undefined if there is no record. `expectedNames` are names that the caller will look for: a first row that holds them is a header. */
export function guessLayout(
  head: Head,
  reader: CellReader,
  options: ReadOptions,
  expectedNames: string[],
): Layout | undefined {
  const declared = /^"?sep=(.)"?[,;\s]*$/i.exec(head.line(1) ?? '')?.[1];
  const topLine = options.skip === undefined ? 1 + Number(declared !== undefined) : options.skip + 1;
  const bodyLine = options.skip === undefined ? lineAfterComments(head, topLine) : topLine;
  const delimiter =
    options.delimiter ?? declared ?? guessDelimiter((each) => head.records(each, bodyLine), reader);
  const records = head.records(delimiter, bodyLine);
  if (records.length === 0) return undefined;
  if (records.some((record) => record.cellCount > MOST_COLUMNS)) {
    throw new InputError(
      'too-many-columns',
      `the table has more than ${formatCount(MOST_COLUMNS)} columns, the limit.`,
    );
  }

  const usualCount = usualCellCount(records);
  const usual = records.filter((record) => record.cellCount === usualCount);
  const width = Math.max(...usual.map(filledWidth));
  const expected = new Set(expectedNames.filter((name) => !/^\d+$/.test(name)).map(foldText));
  const judge = (row: Row) => {
    const below = usual.filter((other) => other.line > row.line);
    const verdict = judgeHeader(row, below, width, reader);
    const isNamed = (cell: string, j: number) =>
      expected.has(foldText(cell)) && !below.some((other) => other.cell(j) === cell);
    return verdict !== 'header' && expected.size > 0 && cellsOf(row, width).some(isNamed)
      ? 'header'
      : verdict;
  };

  let first = options.skip === undefined ? firstOfTable(records, width, judge) : records[0];
  // A header, or a row, may itself begin with "#".
  while (first.line > topLine && first.line <= bodyLine && judge(first) === 'data') {
    const [above] = head.records(delimiter, first.line - 1);
    if (above.line === first.line || filledCount(above) !== width || filledWidth(above) !== width) break;
    first = above;
  }

  const header = options.header ?? judge(first) !== 'data';
  const rows = usual.filter((record) => record.line > first.line || (record === first && !header));
  const cells = header
    ? headerCells(first, rows, width)
    : cellsOf(first, Math.max(width, filledWidth(first)));
  return {
    delimiter,
    columnCount: cells.length,
    trailing:
      rows.length > 0 &&
      usualCount > cells.length &&
      records.every((row) => row.line <= first.line || row.cellCount > cells.length),
    header,
    names: uniqueNames(cells.map((cell) => (header ? cell.normalize('NFC') : ''))),
    skippedLines: first.line - 1,
    titleLines: records.filter((record) => record.line < first.line).map((record) => record.line),
    dataLine: header ? first.nextLine : first.line,
  };
}

/** If every line is marked with "#", none is a comment. */
function lineAfterComments(head: Head, topLine: number): number {
  for (let line = topLine; ; line++) {
    const text = head.line(line);
    if (text === undefined) return topLine;
    if (!/^\s*("?#|\/\/ |$)/.test(text)) return line;
  }
}

/** Passes over titles: records that are short or mostly empty, or that stand apart above a header. */
function firstOfTable(records: HeadRecord[], width: number, judge: (row: Row) => HeaderVerdict): HeadRecord {
  const isFull = (row: Row) =>
    row.cellCount >= width && filledCount(row) > (width > 2 ? Math.max(1, width / 2 - 1) : 0);
  let index = Math.max(0, records.findIndex(isFull));
  const isTitle = (row: HeadRecord, next?: HeadRecord) =>
    next !== undefined &&
    (filledCount(row) < filledCount(next) || next.line > row.nextLine || !isFull(next)) &&
    judge(row) !== 'data' &&
    records
      .slice(index + 1, index + 4)
      .some((later) => isFull(later) && filledCount(later) >= width - 1 && judge(later) === 'header');
  while (isTitle(records[index], records[index + 1])) index++;

  // Where no header follows, a record of several cells just above belongs to the table, even if it is ragged.
  const belongs = (row: HeadRecord, next: HeadRecord) =>
    row.nextLine === next.line && (filledCount(row) > 1 || judge(row) === 'data');
  while (index > 0 && judge(records[index]) === 'data' && belongs(records[index - 1], records[index]))
    index--;
  return records[index];
}

function headerCells(header: Row, rows: Row[], width: number): string[] {
  const cells = cellsOf(header, Math.max(filledWidth(header), Math.min(header.cellCount, width)));
  if (cells[0].startsWith('# ') && cells.length > 1) cells[0] = cells[0].slice(2).trim();
  // R leaves the column of row names out of the header.
  const rowNames = rows.map((row) => row.cell(0));
  const hasRowNames =
    header.cellCount === width - 1 &&
    new Set(rowNames).size === rows.length &&
    rowNames.every((name) => !/^-?\d*[.,]\d+$/.test(name));
  return hasRowNames && rows.length > 1 ? ['', ...cells] : cells;
}

function cellsOf(row: Row, count: number): string[] {
  return Array.from({ length: count }, (_, index) => row.cell(index));
}

function filledCount(row: Row): number {
  return cellsOf(row, row.cellCount).filter((cell) => cell !== '').length;
}

/** The count of cells, less the empty ones at the end. */
function filledWidth(row: Row): number {
  let width = row.cellCount;
  while (width > 0 && row.cell(width - 1) === '') width--;
  return width;
}
