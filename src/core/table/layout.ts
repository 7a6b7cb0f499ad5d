// Finds the table in the head of a file: its delimiter, what stands above it, its header and its width.
import { InputError } from '../errors';
import { MOST_COLUMNS } from '../limits';
import type { ReadOptions } from '../options';
import { formatCount } from '../wording';
import { type CellReader, foldText, type Row } from './cells';
import { guessDelimiter, usualCellCount } from './delimiter';
import { type HeaderVerdict, isUnitsRow, judgeHeader } from './header';
import { uniqueNames } from './names';
import { cellsOf, filledCount, filledWidth, isMarkedAsComment, type LineRecord, type Lines } from './records';
import { firstOfTable } from './titles';

/** What the scanner needs to know to split rows. */
export interface Dialect {
  delimiter: string;
  columnCount: number;
  /** Every row ends in a delimiter. */
  trailing: boolean;
  /** The header as it stands in the file. Files that were joined repeat it, and the scanner passes over it. */
  headerText?: string;
}

export interface Layout extends Dialect {
  header: boolean;
  names: string[];
  skippedLines: number;
  /** Skipped lines that are neither blank nor marked as comments. */
  titleLines: number[];
  /** Lines between the header and the rows that hold units or the like. */
  unitLines: number[];
  /** The line on which the rows begin. */
  dataLine: number;
}

/** What the caller knows of the header. It settles what the file itself leaves open. */
export interface Expected {
  /** A first record that holds one of these is a header. */
  names: string[];
  /** Whether a record of words above more words is a header. */
  header: boolean;
}

const MOST_UNIT_ROWS = 2;

/** Undefined if there is no record. */
export function guessLayout(
  head: Lines,
  reader: CellReader,
  options: ReadOptions,
  expected: Expected,
): Layout | undefined {
  const declared = /^"?sep=(.)"?[,;\s]*$/i.exec(head.line(1) ?? '')?.[1];
  const topLine = 1 + (options.skip ?? Number(declared !== undefined));
  const bodyLine = options.skip === undefined ? lineAfterComments(head, topLine) : topLine;
  const onlyName = expected.names.length === 1 ? expected.names[0] : undefined;
  const delimiter =
    options.delimiter ?? declared ?? guessDelimiter((each) => head.records(each, bodyLine), reader, onlyName);
  const records = head.records(delimiter, bodyLine);
  if (records.length === 0) return undefined;
  if (records.some((record) => record.cellCount > MOST_COLUMNS)) {
    const cause = `the table has more than ${formatCount(MOST_COLUMNS)} columns, the limit.`;
    throw new InputError('too-many-columns', cause);
  }

  const usualCount = usualCellCount(records);
  const usual = records.filter((record) => record.cellCount === usualCount);
  const width = Math.max(...usual.map(filledWidth));
  const below = (record: Row) => usual.filter((other) => other.line > record.line);
  const judge = headerJudge(below, width, reader, expected);

  let first = options.skip === undefined ? firstOfTable(records, width, judge) : records[0];
  // A header, or a row, may itself begin with "#".
  while (first.line > topLine && first.line <= bodyLine && judge(first) === 'data') {
    const above = head.records(delimiter, first.line - 1, 1).at(0);
    if (!above || above.line === first.line || filledCount(above) !== width || filledWidth(above) !== width)
      break;
    first = above;
  }

  const header = options.header ?? (judge(first) === 'unsure' ? expected.header : judge(first) === 'header');
  const top = header ? withUnits(first, records, (row) => isUnitsRow(row, below(row), width, reader)) : [];
  const dataLine = top.at(-1)?.nextLine ?? first.line;
  const rows = records.filter((record) => record.line >= dataLine && record.cellCount === usualCount);
  const cells = header
    ? headerCells(first, rows, width)
    : cellsOf(first, Math.max(width, filledWidth(first)));
  const isBare = (row: Row) => row.line >= dataLine && row.cellCount === cells.length;
  return {
    delimiter,
    columnCount: cells.length,
    trailing: usualCount > Math.max(width, cells.length) && records.filter(isBare).length < rows.length / 10,
    header,
    names: uniqueNames(cells.map((cell) => (header ? cell.normalize('NFC') : ''))),
    skippedLines: first.line - 1,
    titleLines: records.filter((record) => record.line < first.line).map((record) => record.line),
    unitLines: top.slice(1).map((record) => record.line),
    dataLine,
  };
}

/** If every line is marked as a comment, none is one. */
function lineAfterComments(head: Lines, topLine: number): number {
  for (let line = topLine; ; line++) {
    const text = head.line(line);
    if (text === undefined) return topLine;
    if (!isMarkedAsComment(text) && text.trim() !== '') return line;
  }
}

function headerJudge(
  below: (record: Row) => Row[],
  width: number,
  reader: CellReader,
  expected: Expected,
): (record: Row) => HeaderVerdict {
  const names = new Set(expected.names.filter((name) => !/^\d+$/.test(name)).map(foldText));
  const verdicts = new Map<Row, HeaderVerdict>();
  return (record) => {
    const rows = below(record);
    const isName = (cell: string, j: number) =>
      names.has(foldText(cell)) && !rows.some((row) => row.cell(j) === cell);
    let verdict = verdicts.get(record) ?? judgeHeader(record, rows, width, reader);
    if (verdict !== 'header' && names.size > 0 && cellsOf(record, width).some(isName)) verdict = 'header';
    verdicts.set(record, verdict);
    return verdict;
  };
}

/** The header, and the rows of units that follow it. */
function withUnits(header: LineRecord, records: LineRecord[], isUnits: (row: Row) => boolean): LineRecord[] {
  const top = [header];
  for (const record of records.filter(({ line }) => line > header.line).slice(0, MOST_UNIT_ROWS)) {
    if (!isUnits(record)) break;
    top.push(record);
  }
  return top;
}

function headerCells(header: Row, rows: Row[], width: number): string[] {
  const cells = cellsOf(header, Math.max(filledWidth(header), Math.min(header.cellCount, width)));
  if (cells[0].startsWith('# ') && cells.length > 1) cells[0] = cells[0].slice(2).trim();
  if (header.cellCount !== width - 1 || rows.length < 2) return cells;
  // R leaves the column of row names out of the header.
  const rowNames = rows.map((row) => row.cell(0));
  const hasRowNames =
    new Set(rowNames).size === rows.length && rowNames.every((name) => !/^-?\d*[.,]\d+$/.test(name));
  return hasRowNames ? ['', ...cells] : cells;
}
