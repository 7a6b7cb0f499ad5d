// Counts, flags and pixels, read four cells at a time.
import { Column } from './column';

/**
 * Stores cells for as long as each has one to four digits and no leading zero, and returns how many it has
 * stored. The rest are left to readNumber, which would have given the same values.
 */
export function storeSmallIntegers(
  column: Column,
  bounds: usize,
  rowBytes: usize,
  out: usize,
  outEnd: usize,
): usize {
  if (column.offset != 0 || column.factor != 1) return 0;
  let least = f32x4.splat(Infinity);
  let greatest = f32x4.splat(-Infinity);
  let at = out;
  for (; at + 16 <= outEnd; at += 16, bounds += 4 * rowBytes) {
    const upper = v128.load64_lane(bounds + rowBytes, v128.load64_zero(bounds), 1);
    const lower = v128.load64_lane(bounds + 3 * rowBytes, v128.load64_zero(bounds + 2 * rowBytes), 1);
    // One more than each cell's length, which the first test below keeps within a byte.
    const spans = i32x4.sub(
      v128.shuffle<u32>(upper, lower, 1, 3, 5, 7),
      v128.shuffle<u32>(upper, lower, 0, 2, 4, 6),
    );
    let text = v128.load32_zero(load<u32>(bounds, 4) - 4);
    text = v128.load32_lane(load<u32>(bounds + rowBytes, 4) - 4, text, 1);
    text = v128.load32_lane(load<u32>(bounds + 2 * rowBytes, 4) - 4, text, 2);
    text = v128.load32_lane(load<u32>(bounds + 3 * rowBytes, 4) - 4, text, 3);

    // A lane holds the four bytes that end its cell. `rank` is 1 for the cell's first byte, and less before it.
    const rank = i8x16.sub(
      i8x16.shuffle(spans, spans, 0, 0, 0, 0, 4, 4, 4, 4, 8, 8, 8, 8, 12, 12, 12, 12),
      lanes(PLACES),
    );
    const digits = v128.and(i8x16.sub(text, lanes(ZEROS)), i8x16.gt_s(rank, i8x16.splat(0)));
    const badLength = v128.andnot(i32x4.sub(spans, lanes(LEAST_SPAN)), lanes(SPAN_RANGE));
    const leadingZero = v128.and(i8x16.eq(rank, lanes(LEADING)), i8x16.eq(digits, i8x16.splat(0)));
    if (v128.any_true(v128.or(v128.or(badLength, leadingZero), i8x16.sub_sat_u(digits, lanes(NINES))))) break;

    const pairs = i16x8.shr_u(i16x8.mul(digits, lanes(PAIR_FACTORS)), 8);
    const values = f32x4.convert_i32x4_s(i32x4.dot_i16x8_s(pairs, lanes(HUNDREDS)));
    least = f32x4.pmin(least, values);
    greatest = f32x4.pmax(greatest, values);
    v128.store(at, values);
  }
  if (at == out) return 0;
  least = f32x4.pmin(least, v128.shuffle<f32>(least, least, 2, 3, 0, 1));
  greatest = f32x4.pmax(greatest, v128.shuffle<f32>(greatest, greatest, 2, 3, 0, 1));
  column.least = min<f64>(column.least, min(f32x4.extract_lane(least, 0), f32x4.extract_lane(least, 1)));
  column.greatest = max<f64>(
    column.greatest,
    max(f32x4.extract_lane(greatest, 0), f32x4.extract_lane(greatest, 1)),
  );
  return (at - out) / 4;
}

// Each is one lane, first byte first.
const PLACES = memory.data<u8>([4, 3, 2, 1]);
const ZEROS = memory.data<u8>([48, 48, 48, 48]);
const NINES = memory.data<u8>([9, 9, 9, 9]);
/** The last byte is no leading digit, and no rank is 99. */
const LEADING = memory.data<u8>([1, 1, 1, 99]);
const LEAST_SPAN = memory.data<u32>([2]);
const SPAN_RANGE = memory.data<u32>([3]);
/** 10 × 256 + 1 puts ten times the first digit, plus the second, in the high byte. */
const PAIR_FACTORS = memory.data<u16>([2561, 2561]);
const HUNDREDS = memory.data<u16>([100, 1]);

function lanes(pointer: usize): v128 {
  return v128.load32_splat(pointer);
}
