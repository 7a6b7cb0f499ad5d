// Sums of a batch's features over its training rows, from which encodings are fitted.
import { Batch, ENTRY_BYTES } from './batch';
import { COLUMN_BYTES, ROWS } from './tile';

/** Adds to a pair of float64 for each feature: Σx and Σx² if it is dense, and how many rows hold it if it is sparse. */
export function addMoments(batch: Batch, out: usize): void {
  const weights = batch.trainWeights;
  for (let j: usize = 0; j < batch.denseCount; j++) {
    const x = batch.dense + j * COLUMN_BYTES;
    let sums = f64x2.splat(0);
    let squares = sums;
    for (let at: usize = 0; at < COLUMN_BYTES; at += 16) {
      const values = f32x4.mul(v128.load(x + at), v128.load(weights + at));
      const low = f64x2.promote_low_f32x4(values);
      const high = f64x2.promote_low_f32x4(v128.shuffle<f64>(values, values, 1, 1));
      sums = f64x2.add(sums, f64x2.add(low, high));
      squares = f64x2.add(squares, f64x2.add(f64x2.mul(low, low), f64x2.mul(high, high)));
    }
    const pair = f64x2.add(v128.shuffle<f64>(sums, squares, 0, 2), v128.shuffle<f64>(sums, squares, 1, 3));
    v128.store(out + j * 16, f64x2.add(v128.load(out + j * 16), pair));
  }
  for (let r: usize = 0; r < ROWS; r++) {
    const weight = <f64>load<f32>(weights + r * 4);
    for (let entry = batch.entriesOf(r), end = batch.entriesOf(r + 1); entry < end; entry += ENTRY_BYTES) {
      const count = out + <usize>load<u32>(entry) * 16;
      store<f64>(count, load<f64>(count) + weight);
    }
  }
}
