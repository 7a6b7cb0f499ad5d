// Arithmetic on four float32 lanes.

export function multiplyAdd(sum: v128, a: v128, b: v128): v128 {
  return f32x4.add(sum, f32x4.mul(a, b));
}

export function sumLanes(lanes: v128): f32 {
  const pairs = f32x4.add(lanes, v128.shuffle<f32>(lanes, lanes, 2, 3, 0, 1));
  return f32x4.extract_lane(pairs, 0) + f32x4.extract_lane(pairs, 1);
}

/** eˣ for x ≤ 0, within 2e-7 relative. It is 0 below −60, which keeps slow subnormals out of later products. */
export function exp(x: v128): v128 {
  // x = n ln 2 + r. Adding 1.5 × 2²³ rounds to n and leaves it in the low bits.
  const shifted = multiplyAdd(f32x4.splat(12582912), x, f32x4.splat(1.442695));
  const n = f32x4.sub(shifted, f32x4.splat(12582912));
  const r = multiplyAdd(multiplyAdd(x, n, f32x4.splat(-0.693359375)), n, f32x4.splat(2.1219444e-4));
  let series = multiplyAdd(f32x4.splat(1.0 / 120), r, f32x4.splat(1.0 / 720));
  series = multiplyAdd(f32x4.splat(1.0 / 24), r, series);
  series = multiplyAdd(f32x4.splat(1.0 / 6), r, series);
  series = multiplyAdd(f32x4.splat(0.5), r, series);
  series = multiplyAdd(f32x4.splat(1), r, series);
  series = multiplyAdd(f32x4.splat(1), r, series);
  return v128.andnot(i32x4.add(series, i32x4.shl(shifted, 23)), f32x4.lt(x, f32x4.splat(-60)));
}

/** ln x for finite x ≥ 1. With x = 2ⁿ m and m near 1, it is n ln 2 + 2 atanh((m − 1) / (m + 1)). */
export function log(x: v128): v128 {
  const n = i32x4.shr_s(i32x4.sub(x, f32x4.splat(<f32>Math.SQRT1_2)), 23);
  const m = i32x4.sub(x, i32x4.shl(n, 23));
  const t = f32x4.div(f32x4.sub(m, f32x4.splat(1)), f32x4.add(m, f32x4.splat(1)));
  const square = f32x4.mul(t, t);
  let series = multiplyAdd(f32x4.splat(2.0 / 7), square, f32x4.splat(2.0 / 9));
  series = multiplyAdd(f32x4.splat(2.0 / 5), square, series);
  series = multiplyAdd(f32x4.splat(2.0 / 3), square, series);
  series = multiplyAdd(f32x4.splat(2), square, series);
  return multiplyAdd(f32x4.mul(series, t), f32x4.convert_i32x4_s(n), f32x4.splat(<f32>Math.LN2));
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
