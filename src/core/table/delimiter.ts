// Guesses the delimiter: the one that cuts the most records into the same number of cells.
import { DELIMITERS } from '../options';
import { type CellReader, numberIn, type Row } from './cells';
import { cellsOf } from './records';

/** Notes above a table may outnumber its rows in the head of a file, so the last records count most. */
const LAST_RECORDS = 20;
/** Breaks ties. The comma comes late because it is also a decimal mark. */
const PREFERENCE = ['\t', ';', '|', ',', ' '];

/** `onlyName` is the name of the one column that the caller needs, if one is enough. */
export function guessDelimiter(
  recordsBy: (delimiter: string) => Row[],
  reader: CellReader,
  onlyName?: string,
): string {
  // Under that name alone, spaces and commas are part of the cells.
  const keepsWhole = (delimiter: string) => {
    const records = recordsBy(delimiter);
    return records[0]?.cell(0) === onlyName && records.every((record) => record.cellCount === 1);
  };
  const absent = onlyName === undefined ? undefined : DELIMITERS.find(keepsWhole);
  if (absent) return absent;

  const trials = DELIMITERS.map((delimiter) => {
    const records = recordsBy(delimiter);
    const width = usualCellCount(records);
    const matches = width > 1 ? records.filter((record) => record.cellCount === width) : [];
    const last = records.slice(-LAST_RECORDS);
    const lastCount = last.filter((record) => matches.includes(record)).length;
    return { delimiter, matches, lastCount, share: lastCount / last.length };
  }).filter((trial) => trial.matches.length > 0);
  trials.sort(
    (a, b) =>
      b.lastCount - a.lastCount ||
      b.matches.length - a.matches.length ||
      PREFERENCE.indexOf(a.delimiter) - PREFERENCE.indexOf(b.delimiter),
  );

  const [best, second] = trials;
  if (!best) return ',';
  if (best.delimiter !== ' ') return best.delimiter;
  // Spaces also part words, so they must fit nearly every record and explain away any rival.
  const rivalStands =
    second && holdsOutsideNumbers(best.matches[best.matches.length - 1], second.delimiter, reader);
  const tabsAgree = second?.delimiter === '\t' && second.share > 0.8;
  return best.share < 0.8 || rivalStands || tabsAgree ? (second?.delimiter ?? ',') : ' ';
}

/** The count of cells in a row of the table. Of two candidates, the greater: titles and notes are short. */
export function usualCellCount(records: Row[]): number {
  return Math.max(commonestCellCount(records), commonestCellCount(records.slice(-LAST_RECORDS)));
}

function commonestCellCount(records: Row[]): number {
  const tally = new Map<number, number>();
  for (const { cellCount } of records) tally.set(cellCount, (tally.get(cellCount) ?? 0) + 1);
  return [...tally].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0] ?? 0;
}

function holdsOutsideNumbers(record: Row, delimiter: string, reader: CellReader): boolean {
  const isOutside = (cell: string) => cell.endsWith(delimiter) || isNaN(numberIn(cell, reader));
  return cellsOf(record).some((cell) => cell.includes(delimiter) && isOutside(cell));
}
