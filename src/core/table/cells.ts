// What the text of a cell means, apart from numbers and dates, which the kernel reads.
import type { ReadOptions } from '../options';

export type DecimalMark = NonNullable<ReadOptions['decimal']>;
export type DateOrder = NonNullable<ReadOptions['dateOrder']>;

/** The kernel's cell parsers. Each gives NaN for text that it cannot read. */
export interface CellReader {
  number(text: string, mark: DecimalMark): number;
  /** Days since 1970. */
  date(text: string, order: DateOrder): number;
}

/** One record of the file. Cells are decoded when they are asked for. */
export interface Row {
  line: number;
  cellCount: number;
  /** Unquoted and trimmed; empty beyond the last cell. */
  cell(index: number): string;
}

/** The number that a cell spells with either decimal mark, or NaN. */
export function numberIn(text: string, reader: CellReader): number {
  const value = reader.number(text, '.');
  return isNaN(value) ? reader.number(text, ',') : value;
}

/** A cell as it stands in the file, without its quotes. Blanks around the quotes go too. */
export function unquote(raw: string): string {
  const trimmed = raw.trim();
  const isQuoted = trimmed.length > 1 && trimmed.startsWith('"') && trimmed.endsWith('"');
  return isQuoted ? trimmed.slice(1, -1).replaceAll('""', '"') : raw;
}

const NEEDS_NORMALISING = /[^ -~]| {2}/;

/** Equal for spellings that differ only in case, spacing or Unicode form. */
export function foldText(text: string): string {
  if (!NEEDS_NORMALISING.test(text)) return text.trim().toLowerCase();
  const visible = text
    .normalize('NFKC')
    .replace(/[\u200b\ufeff\u00ad]/g, '')
    .replaceAll('\0', '');
  const straight = visible.replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
  // Going through capitals first folds ß to ss and ς to σ.
  return straight.trim().replace(/\s+/g, ' ').toUpperCase().toLowerCase().replaceAll('ς', 'σ');
}

const MISSING = new Set(['', 'na', 'n/a', '?', 'nan', 'null', '#n/a', '<na>', '\\n']);
/** These can be real categories, but no number or date. */
const MISSING_MEASURE = new Set(['none', 'nil', 'missing', 'nat', 'n.a.', '-nan', '-', '--', '–', '—', '.']);

export function isMissing(text: string): boolean {
  return MISSING.has(foldText(text));
}

export function isMissingMeasure(text: string): boolean {
  const key = foldText(text);
  return MISSING.has(key) || MISSING_MEASURE.has(key);
}

/** Such as "5 kg". */
export function isNumberWithUnit(text: string): boolean {
  return /^-?[\d.,]+ ?[^\d\s.,]{1,5}$/.test(text);
}

/** What identifies a category's level. Every spelling of missing is the empty level. */
export function levelKey(text: string): string {
  const key = foldText(text);
  // A program that holds codes as floats writes 100 as 100.0.
  return MISSING.has(key) ? '' : key.endsWith('0') ? key.replace(/^(\d+)\.0+$/, '$1') : key;
}

/** Orders by UTF-16 code units, which no locale changes. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}
