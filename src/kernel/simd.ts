// Arithmetic on four float32 lanes.

export function multiplyAdd(sum: v128, a: v128, b: v128): v128 {
  return f32x4.add(sum, f32x4.mul(a, b));
}

export function sumLanes(lanes: v128): f32 {
  const pairs = f32x4.add(lanes, v128.shuffle<f32>(lanes, lanes, 2, 3, 0, 1));
  return f32x4.extract_lane(pairs, 0) + f32x4.extract_lane(pairs, 1);
}

// V8 rebuilds a vector constant with several instructions at each use. A load takes one.
const ONE = memory.data<f32>([1]);
/** 1.5 × 2²³; 1 / ln 2; −ln 2 in two parts; the least exponent. */
const EXP_RANGE = memory.data<f32>([12582912, 1.442695, -0.693359375, 2.1219444e-4, -60]);
/** 1/6!, 1/5! and so on to 1/2!. */
const EXP_SERIES = memory.data<f32>([1.0 / 720, 1.0 / 120, 1.0 / 24, 1.0 / 6, 0.5]);
/** √½; ln 2. */
const LOG_RANGE = memory.data<f32>([0.70710678, 0.69314718]);
const LOG_SERIES = memory.data<f32>([2.0 / 9, 2.0 / 7, 2.0 / 5, 2.0 / 3, 2]);

export function ones(): v128 {
  return v128.load32_splat(ONE);
}

function constant(table: usize, index: usize): v128 {
  return v128.load32_splat(table + index * 4);
}

/** The polynomial in x with the table's five coefficients, highest first. */
function quartic(table: usize, x: v128): v128 {
  const square = f32x4.mul(x, x);
  const high = multiplyAdd(
    multiplyAdd(constant(table, 2), constant(table, 1), x),
    constant(table, 0),
    square,
  );
  return multiplyAdd(multiplyAdd(constant(table, 4), constant(table, 3), x), high, square);
}

/** eˣ for x ≤ 0, within 3e-7 relative. It is 0 below −60, which keeps slow subnormals out of later products. */
export function exp(x: v128): v128 {
  // x = n ln 2 + r. Adding 1.5 × 2²³ rounds to n and leaves it in the low bits.
  const rounder = constant(EXP_RANGE, 0);
  const shifted = multiplyAdd(rounder, x, constant(EXP_RANGE, 1));
  const n = f32x4.sub(shifted, rounder);
  const r = multiplyAdd(multiplyAdd(x, n, constant(EXP_RANGE, 2)), n, constant(EXP_RANGE, 3));
  const power = f32x4.add(ones(), multiplyAdd(r, f32x4.mul(r, r), inline.always(quartic(EXP_SERIES, r))));
  return v128.andnot(i32x4.add(power, i32x4.shl(shifted, 23)), f32x4.lt(x, constant(EXP_RANGE, 4)));
}

/** ln x for finite x ≥ 1. With x = 2ⁿ m and m near 1, it is n ln 2 + 2 atanh((m − 1) / (m + 1)). */
export function log(x: v128): v128 {
  const n = i32x4.shr_s(i32x4.sub(x, constant(LOG_RANGE, 0)), 23);
  const m = i32x4.sub(x, i32x4.shl(n, 23));
  const t = f32x4.div(f32x4.sub(m, ones()), f32x4.add(m, ones()));
  const series = inline.always(quartic(LOG_SERIES, f32x4.mul(t, t)));
  return multiplyAdd(f32x4.mul(series, t), f32x4.convert_i32x4_s(n), constant(LOG_RANGE, 1));
}

/** sin(2π turns), within 2e-7. */
export function sine(turns: v128): v128 {
  const centred = f32x4.sub(turns, f32x4.nearest(turns));
  const rising = f32x4.pmin(centred, f32x4.sub(f32x4.splat(0.5), centred));
  const x = f32x4.mul(
    f32x4.pmax(rising, f32x4.sub(f32x4.splat(-0.5), centred)),
    f32x4.splat(<f32>(2 * Math.PI)),
  );
  const square = f32x4.mul(x, x);
  let series = multiplyAdd(f32x4.splat(1.0 / 362880), square, f32x4.splat(-1.0 / 39916800));
  series = multiplyAdd(f32x4.splat(-1.0 / 5040), square, series);
  series = multiplyAdd(f32x4.splat(1.0 / 120), square, series);
  series = multiplyAdd(f32x4.splat(-1.0 / 6), square, series);
  return f32x4.mul(x, multiplyAdd(f32x4.splat(1), square, series));
}

/** Writes the transpose of a (rows, columns) matrix. Both counts are multiples of 4. */
export function transpose(from: usize, to: usize, rows: usize, columns: usize): void {
  const fromRow = columns * 4;
  const toRow = rows * 4;
  for (let i: usize = 0; i < rows; i += 4) {
    for (let j: usize = 0; j < columns; j += 4) {
      const source = from + i * fromRow + j * 4;
      const a = v128.load(source);
      const b = v128.load(source + fromRow);
      const c = v128.load(source + 2 * fromRow);
      const d = v128.load(source + 3 * fromRow);
      const abLow = v128.shuffle<f32>(a, b, 0, 4, 1, 5);
      const cdLow = v128.shuffle<f32>(c, d, 0, 4, 1, 5);
      const abHigh = v128.shuffle<f32>(a, b, 2, 6, 3, 7);
      const cdHigh = v128.shuffle<f32>(c, d, 2, 6, 3, 7);
      const target = to + j * toRow + i * 4;
      v128.store(target, v128.shuffle<f64>(abLow, cdLow, 0, 2));
      v128.store(target + toRow, v128.shuffle<f64>(abLow, cdLow, 1, 3));
      v128.store(target + 2 * toRow, v128.shuffle<f64>(abHigh, cdHigh, 0, 2));
      v128.store(target + 3 * toRow, v128.shuffle<f64>(abHigh, cdHigh, 1, 3));
    }
  }
}
