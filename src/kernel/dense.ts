// Products with the dense features. Every matrix here is a list of 64-row columns, and vectors run along rows.
import { COLUMN_BYTES } from './tile';
import { multiplyAdd } from './simd';

/** Features taken at a time, so that they stay in the first-level cache while every class uses them. */
const FEATURE_BLOCK: usize = 64;

/** scores[k] += Σⱼ x[j] weights[j][k], for k below classCount. Rows of `weights` are `rowBytes` apart. */
export function addLogits(
  x: usize,
  featureCount: usize,
  weights: usize,
  rowBytes: usize,
  scores: usize,
  classCount: usize,
): void {
  for (let first: usize = 0; first < featureCount; first += FEATURE_BLOCK) {
    const block = x + first * COLUMN_BYTES;
    const blockEnd = x + min(first + FEATURE_BLOCK, featureCount) * COLUMN_BYTES;
    for (let k: usize = 0; k < classCount; k += 2) {
      const weight = weights + first * rowBytes + k * 4;
      const out = scores + k * COLUMN_BYTES;
      if (k + 1 < classCount) inline.always(addClasses(block, blockEnd, weight, rowBytes, out, true));
      else inline.always(addClasses(block, blockEnd, weight, rowBytes, out, false));
    }
  }
}

/** One class, or a pair, 16 rows at a time: as many sums as stay in registers. */
function addClasses(x: usize, xEnd: usize, weights: usize, rowBytes: usize, scores: usize, pair: bool): void {
  for (let first: usize = 0; first < COLUMN_BYTES; first += 64) {
    const out = scores + first;
    let a0 = v128.load(out);
    let a1 = v128.load(out, 16);
    let a2 = v128.load(out, 32);
    let a3 = v128.load(out, 48);
    let b0 = pair ? v128.load(out + COLUMN_BYTES) : a0;
    let b1 = pair ? v128.load(out + COLUMN_BYTES, 16) : a0;
    let b2 = pair ? v128.load(out + COLUMN_BYTES, 32) : a0;
    let b3 = pair ? v128.load(out + COLUMN_BYTES, 48) : a0;
    let weight = weights;
    let at = x + first;
    do {
      const a = v128.load32_splat(weight);
      const b = pair ? v128.load32_splat(weight, 4) : a;
      const x0 = v128.load(at);
      const x1 = v128.load(at, 16);
      const x2 = v128.load(at, 32);
      const x3 = v128.load(at, 48);
      a0 = multiplyAdd(a0, a, x0);
      a1 = multiplyAdd(a1, a, x1);
      a2 = multiplyAdd(a2, a, x2);
      a3 = multiplyAdd(a3, a, x3);
      if (pair) {
        b0 = multiplyAdd(b0, b, x0);
        b1 = multiplyAdd(b1, b, x1);
        b2 = multiplyAdd(b2, b, x2);
        b3 = multiplyAdd(b3, b, x3);
      }
      weight += rowBytes;
      at += COLUMN_BYTES;
    } while (at < xEnd);
    v128.store(out, a0);
    v128.store(out, a1, 16);
    v128.store(out, a2, 32);
    v128.store(out, a3, 48);
    if (!pair) continue;
    v128.store(out + COLUMN_BYTES, b0);
    v128.store(out + COLUMN_BYTES, b1, 16);
    v128.store(out + COLUMN_BYTES, b2, 32);
    v128.store(out + COLUMN_BYTES, b3, 48);
  }
}

/**
 * out[i][j] += a[i] · b[j], four of `a` by two of `b` at a time. Counts are rounded up to those, so `a`, `b`
 * and `out` need that padding. Rows of `out` are `rowBytes` apart.
 */
export function addProducts(
  a: usize,
  aCount: usize,
  b: usize,
  bCount: usize,
  out: usize,
  rowBytes: usize,
): void {
  for (let i: usize = 0; i < aCount; i += 4) {
    for (let j: usize = 0; j < bCount; j += 2) {
      let s00 = f32x4.splat(0);
      let s01 = s00;
      let s10 = s00;
      let s11 = s00;
      let s20 = s00;
      let s21 = s00;
      let s30 = s00;
      let s31 = s00;
      let left = a + i * COLUMN_BYTES;
      let right = b + j * COLUMN_BYTES;
      const leftEnd = left + COLUMN_BYTES;
      do {
        const b0 = v128.load(right);
        const b1 = v128.load(right, COLUMN_BYTES);
        const a0 = v128.load(left);
        s00 = multiplyAdd(s00, a0, b0);
        s01 = multiplyAdd(s01, a0, b1);
        const a1 = v128.load(left, COLUMN_BYTES);
        s10 = multiplyAdd(s10, a1, b0);
        s11 = multiplyAdd(s11, a1, b1);
        const a2 = v128.load(left, 2 * COLUMN_BYTES);
        s20 = multiplyAdd(s20, a2, b0);
        s21 = multiplyAdd(s21, a2, b1);
        const a3 = v128.load(left, 3 * COLUMN_BYTES);
        s30 = multiplyAdd(s30, a3, b0);
        s31 = multiplyAdd(s31, a3, b1);
        left += 16;
        right += 16;
      } while (left < leftEnd);
      const target = out + i * rowBytes + j * 4;
      inline.always(addSums(target, target + rowBytes, s00, s01, s10, s11));
      inline.always(addSums(target + 2 * rowBytes, target + 3 * rowBytes, s20, s21, s30, s31));
    }
  }
}

/** Adds the lane sums of a and b to the two floats at `upper`, and those of c and d to the two at `lower`. */
function addSums(upper: usize, lower: usize, a: v128, b: v128, c: v128, d: v128): void {
  const ab = f32x4.add(v128.shuffle<f32>(a, b, 0, 4, 1, 5), v128.shuffle<f32>(a, b, 2, 6, 3, 7));
  const cd = f32x4.add(v128.shuffle<f32>(c, d, 0, 4, 1, 5), v128.shuffle<f32>(c, d, 2, 6, 3, 7));
  const sums = f32x4.add(v128.shuffle<f64>(ab, cd, 0, 2), v128.shuffle<f64>(ab, cd, 1, 3));
  const totals = f32x4.add(sums, v128.load64_lane(lower, v128.load64_zero(upper), 1));
  v128.store64_lane(upper, totals, 0);
  v128.store64_lane(lower, totals, 1);
}
