// Tells a header, and a row of units under it, from data: by how each differs from the rows below.
import { type CellReader, foldText, isMissing, isMissingMeasure, numberIn, type Row } from './cells';

/** Columns looked at from each end of a wide table. */
const EDGE_COLUMNS = 24;
/** Cells that decide whether a column holds numbers or dates. */
const TESTED_CELLS = 8;

/** "unsure" is a row of words above more words, with nothing to tell it by. */
export type HeaderVerdict = 'header' | 'data' | 'unsure';

export function judgeHeader(first: Row, below: Row[], width: number, reader: CellReader): HeaderVerdict {
  const { rows, measures, wordsOverMeasures, recurring, newWords } = compare(first, below, width, reader);
  if (wordsOverMeasures.length > recurring.length && wordsOverMeasures.length >= measures.length)
    return 'header';
  if (recurring.length > 0) return 'data';
  if (measures.length === 0)
    return width <= 3 && isSentenceAboveSentences(first, rows, width) ? 'data' : 'unsure';
  if (wordsOverMeasures.length > 1) return 'header';

  const numbersOf = (row: Row) => measures.map((j) => numberIn(row.cell(j), reader));
  const standsOut = (test: (values: number[]) => boolean) =>
    test(numbersOf(first)) && !rows.slice(0, 5).some((row) => test(numbersOf(row)));
  if (newWords.length > 0 && rows.length > 1 && standsOut(areYears)) return 'header';
  // Two or three counting numbers are too likely by chance, unless the rows below hold fractions.
  const isNoChance = measures.length > 3 || (rows.length > 0 && !numbersOf(rows[0]).some(Number.isInteger));
  return isNoChance && standsOut(isRisingSeries) ? 'header' : 'data';
}

/** Whether the record under a header holds units, types or a rule: no number, no date and no value of the rows below. */
export function isUnitsRow(record: Row, below: Row[], width: number, reader: CellReader): boolean {
  const indices = edgeIndices(width);
  if (below.length < 2 || indices.some((j) => isMeasure(record.cell(j), reader))) return false;
  const { wordsOverMeasures, recurring, newWords } = compare(record, below, width, reader);
  if (recurring.length > 0) return false;
  if (wordsOverMeasures.length > 0) return wordsOverMeasures.length > 1 || newWords.length === 0;
  const isDashes = (cell: string) => /^:?[-–—=+]+:?$/.test(cell);
  const cells = indices.map((j) => record.cell(j)).filter((cell) => !isMissing(cell));
  return width > 1 && cells.length > 0 && cells.every(isDashes);
}

/** Sorts a record's columns by how its cell compares with those below. Missing cells say nothing. */
function compare(record: Row, below: Row[], width: number, reader: CellReader) {
  const indices = edgeIndices(width);
  const rows = below.filter((row) => indices.some((j) => row.cell(j) !== record.cell(j)));
  const [measures, wordsOverMeasures, recurring, newWords]: number[][] = [[], [], [], []];
  for (const j of indices) {
    const top = record.cell(j);
    if (isMissingMeasure(top)) continue;
    const key = foldText(top);
    if (isMeasure(top, reader)) measures.push(j);
    else if (holdsMeasures(rows, j, reader)) wordsOverMeasures.push(j);
    else (rows.some((row) => foldText(row.cell(j)) === key) ? recurring : newWords).push(j);
  }
  return { rows, measures, wordsOverMeasures, recurring, newWords };
}

/** A narrow table's names are short. The questions that head a survey's columns end in a mark. */
function isSentenceAboveSentences(first: Row, rows: Row[], width: number): boolean {
  const isSentence = (cell: string) => cell.split(' ').length >= 4;
  return edgeIndices(width).some(
    (j) =>
      isSentence(first.cell(j)) &&
      !/[?:]$/.test(first.cell(j)) &&
      rows.filter((row) => isSentence(row.cell(j))).length > rows.length / 2,
  );
}

function edgeIndices(width: number): number[] {
  const count = Math.min(width, 2 * EDGE_COLUMNS);
  return Array.from({ length: count }, (_, j) => (j < EDGE_COLUMNS ? j : width - count + j));
}

function holdsMeasures(rows: Row[], index: number, reader: CellReader): boolean {
  let [tested, measures] = [0, 0];
  for (const row of rows) {
    const cell = row.cell(index);
    if (isMeasure(cell, reader)) measures++;
    else if (isMissingMeasure(cell)) continue;
    if (++tested === TESTED_CELLS) break;
  }
  return measures > 0.6 * tested;
}

function isMeasure(text: string, reader: CellReader): boolean {
  return (
    !isNaN(numberIn(text, reader)) ||
    !isNaN(reader.date(text, 'day-first')) ||
    !isNaN(reader.date(text, 'month-first'))
  );
}

function areYears(values: number[]): boolean {
  const isYear = (value: number) => Number.isInteger(value) && value >= 1900 && value < 2100;
  return values.length > 1 && values.every(isYear);
}

/** Columns are also named 0, 1, 2, or by year or wavelength. */
function isRisingSeries(values: number[]): boolean {
  const steps = values.slice(1).map((value, i) => value - values[i]);
  return steps.length > 0 && steps.every((step) => (steps.length >= 7 ? step > 0 : step === 1));
}
