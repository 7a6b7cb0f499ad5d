// Reads a number from the bytes of a cell, without making a string.
import { byteAt, MINUS, ZERO } from './ascii';
import { SAW_LEADING_ZERO, SAW_NON_INTEGER } from './codes';
import { note } from './cursor';
import { POWERS_OF_TEN, readSpelledNumber } from './spelled-number';

/**
 * The value of the cell from `start` to `end`, where `mark` is the decimal mark; NaN unless it is a finite
 * number. The commonest cells, a sign and up to eight digits or marks, are read as one 64-bit word.
 */
export function readNumber(start: usize, end: usize, mark: u32): f64 {
  const negative = <u32>(byteAt(start) == MINUS);
  const length = <u32>(end - start) - negative;
  if (length - 1 >= 8) return readSpelledNumber(start, end, mark);

  // The last character is the top byte. Digits become 0 to 9, and what precedes the cell becomes 0.
  const unused = <u64>(64 - 8 * length);
  let digits = ((load<u64>(end - 8) ^ 0x3030303030303030) >> unused) << unused;
  const others = ((digits + 0x7676767676767676) | digits) & 0x8080808080808080;
  let value: f64;
  if (others) {
    const markBit = ctz(others) - 7;
    const isDecimal = !(others & (others - 1)) && ((digits >> markBit) & 0xff) == (mark ^ ZERO) && length > 1;
    if (!isDecimal) return readSpelledNumber(start, end, mark);
    const before = digits & ((1 << markBit) - 1);
    digits = (((digits >> markBit) & ~0xff) << markBit) | (before << 8);
    value = <f64>inline.always(joinDigits(digits)) / load<f64>(POWERS_OF_TEN + 56 - <usize>markBit);
    note(SAW_NON_INTEGER);
  } else {
    value = <f64>inline.always(joinDigits(digits));
    note(((<i32>(byteAt(start) == ZERO)) & (<i32>(length > 1))) * SAW_LEADING_ZERO);
  }
  return reinterpret<f64>(reinterpret<u64>(value) | ((<u64>negative) << 63));
}

/** Eight digits, a byte each with the first lowest: pairs, then fours, then all. */
function joinDigits(digits: u64): i32 {
  const pairs = ((digits * 2561) >> 8) & 0x00ff00ff00ff00ff;
  const fours = ((pairs * 6553601) >> 16) & 0x0000ffff0000ffff;
  return <i32>((fours * 42949672960001) >> 32);
}
