// Orders rows by a key each. A radix sort takes a tenth of the time of comparisons at a million rows.
import { compareText, levelKey } from '../table/cells';

const DIGIT_BITS = 16;
const DIGIT_MASK = 2 ** DIGIT_BITS - 1;

/**
 * `keys` has an item for every row of the table. Ties keep their order, and NaN comes last in either
 * direction. Overwrites `rows`, and may return it.
 */
export function sortRows(
  rows: Uint32Array,
  keys: ArrayLike<number>,
  { descending }: { descending: boolean },
): Uint32Array {
  const digits = orderedDigits(rows, keys, descending ? -1 : 1);
  const starts = new Uint32Array(DIGIT_MASK + 2);
  let spare: Uint32Array = new Uint32Array(rows.length);
  for (const digitOf of digits) {
    starts.fill(0);
    for (let i = 0; i < rows.length; i++) starts[digitOf[rows[i]] + 1]++;
    if (starts.includes(rows.length)) continue; // Every row has the same digit.
    for (let digit = 0; digit <= DIGIT_MASK; digit++) starts[digit + 1] += starts[digit];
    for (let i = 0; i < rows.length; i++) spare[starts[digitOf[rows[i]]]++] = rows[i];
    [rows, spare] = [spare, rows];
  }
  return rows;
}

/** For each text, its place in alphabetical order, whatever its case; NaN if it is missing. */
export function rankTexts(texts: string[]): Float64Array {
  const keys = texts.map(levelKey);
  const order = [...keys.keys()].sort((a, b) => compareText(keys[a], keys[b]));
  const ranks = new Float64Array(texts.length);
  for (let i = 0, rank = 0; i < order.length; i++) {
    if (i > 0 && keys[order[i]] !== keys[order[i - 1]]) rank++;
    ranks[order[i]] = keys[order[i]] === '' ? NaN : rank;
  }
  return ranks;
}

/** Each row's float64 as four digits, lowest first, that order as the numbers do. */
function orderedDigits(rows: Uint32Array, keys: ArrayLike<number>, sign: number): Uint16Array[] {
  const digits = Array.from({ length: 4 }, () => new Uint16Array(keys.length));
  const [first, second, third, fourth] = digits;
  const bits = new DataView(new ArrayBuffer(8));
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i];
    const key = sign * keys[row] + 0; // Adding 0 turns −0 into 0.
    bits.setFloat64(0, Number.isNaN(key) ? Infinity : key);
    // A negative number's bits fall as it rises, so they are all flipped; a positive one gains the top bit.
    const flip = bits.getInt32(0) >> 31;
    const high = bits.getInt32(0) ^ (flip | (1 << 31));
    const low = Number.isNaN(key) ? 1 : bits.getInt32(4) ^ flip;
    first[row] = low;
    second[row] = low >>> DIGIT_BITS;
    third[row] = high;
    fourth[row] = high >>> DIGIT_BITS;
  }
  return digits;
}
