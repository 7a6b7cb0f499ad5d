// Decides each column's kind: a guess from the sample, then a check against what the scan found.
import type { ColumnKind } from '../options';
import { foldText, isMissingMeasure } from './cells';
import type { Formats } from './formats';
import { nameWords } from './names';
import type { Sample } from './sample';
import {
  type ColumnFacts,
  filterValues,
  frameFits,
  frameFor,
  type Storage,
  type StoredColumn,
  sum,
} from './storage';

const CODE_NAMES = new Set([
  'zip',
  'zipcode',
  'postcode',
  'postal',
  'postalcode',
  'plz',
  'fips',
  'sku',
  'isbn',
  'phone',
  'code',
]);
const DATE_NAMES = new Set(['date', 'day', 'datum', 'fecha', 'dob', 'dt']);

/** `kind` is the user's choice, if there is one. `fallback` settles formats that the file leaves open. */
export function guessStorage(
  sample: Sample,
  index: number,
  kind?: ColumnKind,
  fallback?: Partial<Formats>,
): Storage {
  if (kind === 'category' || kind === 'text') return { kind };
  const cells = sample.telling(index);
  const { decimal, dateOrder } = sample.formats(index, cells, fallback);
  const asDates: Storage = { kind: 'date', order: dateOrder };
  if (kind === 'date') return asDates;

  const numbers = parseAll(cells, (cell) => sample.reader.number(cell, decimal));
  const asNumbers: Storage = {
    kind: 'number',
    decimal,
    ...frameFor(Math.min(...numbers.good), Math.max(...numbers.good)),
  };
  if (kind === 'number' || cells.length === 0) return asNumbers;

  // The sample is judged leniently, because the scan's counts have the last word.
  const fits = ({ good, bad }: Parsed) =>
    areStrays(bad.length / 2, new Set(bad).size, good.length, () => new Set(good).size);
  const areDates = () => fits(parseAll(cells, (cell) => sample.reader.date(cell, dateOrder)));
  if (!fits(numbers)) return areDates() ? asDates : wordsStorage(cells);
  const words = nameWords(sample.layout.names[index]);
  if (words.some((word) => DATE_NAMES.has(word)) && areDates()) return asDates;
  const isCode =
    CODE_NAMES.has(words.at(-1) ?? '') && !words.includes('of') && cells.every((cell) => /^\d+$/.test(cell));
  return isCode ? { kind: 'category' } : asNumbers;
}

/** Numbers that could be classes, and whose spellings their resident cells would not give back. */
export function mayBeLabel(sample: Sample, { index, storage }: StoredColumn): boolean {
  if (storage.kind !== 'number') return false;
  const cells = sample.telling(index);
  const distinct = [...new Set(cells)];
  return (
    distinct.length <= Math.min(30, cells.length / 2) && !distinct.every((cell) => /^-?\d{1,7}$/.test(cell))
  );
}

export interface Scanned {
  storage: Storage;
  facts: ColumnFacts;
  rowCount: number;
}

/** A better storage for a column of numbers or dates whose scan has contradicted the guess, if there is one. */
export function reviseStorage(
  sample: Sample,
  index: number,
  scanned: Scanned,
  fixed: { kind: boolean; format: boolean },
): Storage | undefined {
  const { storage, facts, rowCount } = scanned;
  if (storage.kind !== 'number' && storage.kind !== 'date') return undefined;
  const bad = filterValues(facts.odd, (text) => !isMissingMeasure(text));
  const badCount = sum(bad.counts);

  if (badCount > 0) {
    const other = otherFormat(storage);
    const reads = (format: Storage) => (text: string) => !isNaN(readAs(sample, format, text));
    const mended = sum(filterValues(bad, reads(other)).counts);
    const losesNothing = () => sample.filled(index).filter(reads(storage)).every(reads(other));
    if (!fixed.format && mended > 0 && losesNothing()) return other;

    const goodCount = rowCount - sum(facts.odd.counts);
    const distinctCount = () => new Set(sample.filled(index)).size;
    if (!fixed.kind && !areStrays(badCount, new Set(bad.texts).size, goodCount, distinctCount)) {
      const { dateOrder } = sample.formats(index, bad.texts);
      const asDates: Storage = { kind: 'date', order: dateOrder };
      const areDates =
        storage.kind === 'number' && goodCount === 0 && bad.texts.slice(1, 9).some(reads(asDates));
      return areDates ? asDates : wordsStorage([...sample.filled(index), ...bad.texts]);
    }
  }
  if (storage.kind === 'date') return undefined;
  if (!fixed.kind && facts.leadingZeros && facts.wholeNumbers) return { kind: 'category' };
  if (frameFits(storage, facts.least, facts.greatest)) return undefined;
  return { ...storage, ...frameFor(facts.least, facts.greatest) };
}

interface Parsed {
  good: number[];
  bad: string[];
}

function parseAll(cells: string[], parse: (cell: string) => number): Parsed {
  const parsed: Parsed = { good: [], bad: [] };
  for (const cell of cells) {
    const value = parse(cell);
    if (isNaN(value)) parsed.bad.push(cell);
    else parsed.good.push(value);
  }
  return parsed;
}

/** Unreadable cells are strays if they are few, or if they are a word or two among many different values. */
function areStrays(
  badCount: number,
  badWordCount: number,
  goodCount: number,
  distinctCount: () => number,
): boolean {
  if (badCount <= Math.max(goodCount / 9, Number(goodCount >= 3))) return true;
  return badCount < goodCount && badWordCount <= 3 && distinctCount() > 20;
}

function otherFormat(storage: Storage & { kind: 'number' | 'date' }): Storage {
  return storage.kind === 'number'
    ? { ...storage, decimal: storage.decimal === '.' ? ',' : '.' }
    : { kind: 'date', order: storage.order === 'day-first' ? 'month-first' : 'day-first' };
}

function readAs({ reader }: Sample, storage: Storage, text: string): number {
  if (storage.kind === 'number') return reader.number(text, storage.decimal);
  return storage.kind === 'date' ? reader.date(text, storage.order) : NaN;
}

/** A word of letters, or two characters of a script that is written without spaces. */
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]{2}|(?<![^\s"(])[\p{L}\p{M}'’]+(?![\p{L}\p{M}\p{N}_@]|\.\S)/gu;

/** Free text has several words to a cell and seldom repeats a cell. Short phrases count if their words recur. */
function wordsStorage(cells: string[]): Storage {
  const distinct = [...new Set(cells)];
  const variety = distinct.length / cells.length;
  if (variety <= 0.1 || !distinct.some((cell) => /[^!-~]/.test(cell))) return { kind: 'category' };
  const looked = distinct.slice(0, 200);
  const words = looked.flatMap((cell) => foldText(cell.slice(0, 300)).match(WORD) ?? []);
  const wordsPerCell = words.length / looked.length;
  const isText =
    (wordsPerCell >= 6 && distinct.length > 20) ||
    (wordsPerCell >= 3 && variety > 0.4) ||
    (wordsPerCell >= 1.8 && variety > 0.6 && new Set(words).size < words.length / 2);
  return { kind: isText ? 'text' : 'category' };
}
