// Products with the sparse features: each entry looks up one row of the weights. Vectors run along classes,
// and up to six of them stay in registers while a row's entries go by.
import { Batch, ENTRY_BYTES } from './batch';
import { ROWS } from './tile';
import { multiplyAdd } from './simd';

const GROUP_BYTES: usize = 96;

/** scoresByRow[r] = Σ value × weights[feature], over the entries of row r. */
export function sparseLogits(batch: Batch, weights: usize): void {
  const rowBytes = batch.stride * 4;
  for (let first: usize = 0; first < rowBytes; first += GROUP_BYTES) {
    const width = rowBytes - first;
    for (let r: usize = 0; r < ROWS; r++) {
      let s0 = f32x4.splat(0);
      let s1 = s0;
      let s2 = s0;
      let s3 = s0;
      let s4 = s0;
      let s5 = s0;
      const end = batch.entriesOf(r + 1);
      for (let entry = batch.entriesOf(r); entry < end; entry += ENTRY_BYTES) {
        const at = weights + first + <usize>load<u32>(entry) * rowBytes;
        const value = v128.load32_splat(entry, 4);
        s0 = multiplyAdd(s0, value, v128.load(at));
        if (width <= 16) continue;
        s1 = multiplyAdd(s1, value, v128.load(at, 16));
        if (width <= 32) continue;
        s2 = multiplyAdd(s2, value, v128.load(at, 32));
        if (width <= 48) continue;
        s3 = multiplyAdd(s3, value, v128.load(at, 48));
        if (width <= 64) continue;
        s4 = multiplyAdd(s4, value, v128.load(at, 64));
        if (width <= 80) continue;
        s5 = multiplyAdd(s5, value, v128.load(at, 80));
      }
      const out = batch.scoresByRow + r * rowBytes + first;
      v128.store(out, s0);
      if (width > 16) v128.store(out, s1, 16);
      if (width > 32) v128.store(out, s2, 32);
      if (width > 48) v128.store(out, s3, 48);
      if (width > 64) v128.store(out, s4, 64);
      if (width > 80) v128.store(out, s5, 80);
    }
  }
}

/** out[feature] += value × scoresByRow[r], over the entries of every row r that has a weight in training. */
export function addSparseProducts(batch: Batch, out: usize): void {
  const rowBytes = batch.stride * 4;
  for (let first: usize = 0; first < rowBytes; first += GROUP_BYTES) {
    const width = rowBytes - first;
    for (let r: usize = 0; r < ROWS; r++) {
      if (load<f32>(batch.trainWeights + r * 4) == 0) continue;
      // Loads beyond the width stay within the kernel's memory, and are never used.
      const scores = batch.scoresByRow + r * rowBytes + first;
      const s0 = v128.load(scores);
      const s1 = v128.load(scores, 16);
      const s2 = v128.load(scores, 32);
      const s3 = v128.load(scores, 48);
      const s4 = v128.load(scores, 64);
      const s5 = v128.load(scores, 80);
      const end = batch.entriesOf(r + 1);
      for (let entry = batch.entriesOf(r); entry < end; entry += ENTRY_BYTES) {
        const at = out + first + <usize>load<u32>(entry) * rowBytes;
        const value = v128.load32_splat(entry, 4);
        v128.store(at, multiplyAdd(v128.load(at), value, s0));
        if (width <= 16) continue;
        v128.store(at, multiplyAdd(v128.load(at, 16), value, s1), 16);
        if (width <= 32) continue;
        v128.store(at, multiplyAdd(v128.load(at, 32), value, s2), 32);
        if (width <= 48) continue;
        v128.store(at, multiplyAdd(v128.load(at, 48), value, s3), 48);
        if (width <= 64) continue;
        v128.store(at, multiplyAdd(v128.load(at, 64), value, s4), 64);
        if (width <= 80) continue;
        v128.store(at, multiplyAdd(v128.load(at, 80), value, s5), 80);
      }
    }
  }
}
