// Tells a header from a first row of data, by how it differs from the rows below.
import { type CellReader, foldText, isMissingMeasure, type Row } from './cells';

/** Columns looked at from each end of a wide table. */
const EDGE_COLUMNS = 24;

/** "unsure" is a row of words above more words, with nothing to tell it by. */
export type HeaderVerdict = 'header' | 'data' | 'unsure';

export function judgeHeader(first: Row, below: Row[], width: number, reader: CellReader): HeaderVerdict {
  const numberIn = (text: string) => {
    const value = reader.number(text, '.');
    return isNaN(value) ? reader.number(text, ',') : value;
  };
  const isMeasure = (text: string) =>
    !isNaN(numberIn(text)) ||
    !isNaN(reader.date(text, 'day-first')) ||
    !isNaN(reader.date(text, 'month-first'));
  const indices = Array.from({ length: width }, (_, j) => j).filter(
    (j) => j < EDGE_COLUMNS || j >= width - EDGE_COLUMNS,
  );
  const rows = below.filter((row) => indices.some((j) => row.cell(j) !== first.cell(j)));

  let wordsOverMeasures = 0;
  let recurring = 0;
  const measureIndices: number[] = [];
  for (const j of indices) {
    const top = first.cell(j);
    if (isMissingMeasure(top)) continue;
    const cells = rows.map((row) => row.cell(j)).filter((cell) => !isMissingMeasure(cell));
    const tested = cells.slice(0, 8);
    if (isMeasure(top)) measureIndices.push(j);
    else if (tested.filter(isMeasure).length > tested.length * 0.7) wordsOverMeasures++;
    else if (cells.some((cell) => foldText(cell) === foldText(top))) recurring++;
  }

  if (wordsOverMeasures > recurring && wordsOverMeasures >= measureIndices.length) return 'header';
  if (recurring > 0) return 'data';
  if (measureIndices.length === 0) return 'unsure';
  if (wordsOverMeasures > 1) return 'header';
  const numbersOf = (row: Row) => measureIndices.map((j) => numberIn(row.cell(j)));
  const isSeries =
    isRisingSeries(numbersOf(first)) && !rows.slice(0, 5).some((row) => isRisingSeries(numbersOf(row)));
  // Two or three counting numbers are too likely by chance, unless the rows below hold fractions.
  const standsOut =
    measureIndices.length > 3 || (rows.length > 0 && !numbersOf(rows[0]).some(Number.isInteger));
  return isSeries && standsOut ? 'header' : 'data';
}

/** Columns are also named 0, 1, 2, or by year or wavelength. */
function isRisingSeries(values: number[]): boolean {
  const steps = values.slice(1).map((value, i) => value - values[i]);
  return steps.length > 0 && steps.every((step) => (steps.length >= 7 ? step > 0 : step === 1));
}
