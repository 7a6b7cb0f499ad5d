// Products with the sparse features: each entry looks up one row of the weights. Vectors run along classes,
// and a group of up to six stays in registers while a row's entries go by. Each width of group is compiled apart.
import { Batch, ENTRY_BYTES } from './batch';
import { multiplyAdd } from './simd';
import { ROWS } from './tile';

const GROUP_BYTES: usize = 96;

/** scoresByRow[r] = Σ value × weights[feature], over the entries of row r. */
export function sparseLogits(batch: Batch, weights: usize): void {
  for (let first: usize = 0; first < batch.stride * 4; first += GROUP_BYTES) {
    const width = (batch.stride * 4 - first) / 16;
    if (width == 1) inline.always(gatherGroup(batch, weights, first, 1));
    else if (width == 2) inline.always(gatherGroup(batch, weights, first, 2));
    else if (width == 3) inline.always(gatherGroup(batch, weights, first, 3));
    else if (width == 4) inline.always(gatherGroup(batch, weights, first, 4));
    else if (width == 5) inline.always(gatherGroup(batch, weights, first, 5));
    else inline.always(gatherGroup(batch, weights, first, 6));
  }
}

/** out[feature] += value × scoresByRow[r], over the entries of every row r that has a weight in training. */
export function addSparseProducts(batch: Batch, out: usize): void {
  for (let first: usize = 0; first < batch.stride * 4; first += GROUP_BYTES) {
    const width = (batch.stride * 4 - first) / 16;
    if (width == 1) inline.always(scatterGroup(batch, out, first, 1));
    else if (width == 2) inline.always(scatterGroup(batch, out, first, 2));
    else if (width == 3) inline.always(scatterGroup(batch, out, first, 3));
    else if (width == 4) inline.always(scatterGroup(batch, out, first, 4));
    else if (width == 5) inline.always(scatterGroup(batch, out, first, 5));
    else inline.always(scatterGroup(batch, out, first, 6));
  }
}

function gatherGroup(batch: Batch, weights: usize, first: usize, width: i32): void {
  const rowBytes = batch.stride * 4;
  const base = weights + first;
  for (let r: usize = 0; r < ROWS; r++) {
    let s0 = f32x4.splat(0);
    let s1 = s0;
    let s2 = s0;
    let s3 = s0;
    let s4 = s0;
    let s5 = s0;
    const end = batch.entriesOf(r + 1);
    for (let entry = batch.entriesOf(r); entry < end; entry += ENTRY_BYTES) {
      const at = base + <usize>load<u32>(entry) * rowBytes;
      const value = v128.load32_splat(entry, 4);
      s0 = multiplyAdd(s0, value, v128.load(at));
      if (width > 1) s1 = multiplyAdd(s1, value, v128.load(at, 16));
      if (width > 2) s2 = multiplyAdd(s2, value, v128.load(at, 32));
      if (width > 3) s3 = multiplyAdd(s3, value, v128.load(at, 48));
      if (width > 4) s4 = multiplyAdd(s4, value, v128.load(at, 64));
      if (width > 5) s5 = multiplyAdd(s5, value, v128.load(at, 80));
    }
    const out = batch.scoresByRow + r * rowBytes + first;
    v128.store(out, s0);
    if (width > 1) v128.store(out, s1, 16);
    if (width > 2) v128.store(out, s2, 32);
    if (width > 3) v128.store(out, s3, 48);
    if (width > 4) v128.store(out, s4, 64);
    if (width > 5) v128.store(out, s5, 80);
  }
}

function scatterGroup(batch: Batch, out: usize, first: usize, width: i32): void {
  const rowBytes = batch.stride * 4;
  const base = out + first;
  for (let r: usize = 0; r < ROWS; r++) {
    if (load<f32>(batch.trainWeights + r * 4) == 0) continue;
    const scores = batch.scoresByRow + r * rowBytes + first;
    const s0 = v128.load(scores);
    const s1 = width > 1 ? v128.load(scores, 16) : s0;
    const s2 = width > 2 ? v128.load(scores, 32) : s0;
    const s3 = width > 3 ? v128.load(scores, 48) : s0;
    const s4 = width > 4 ? v128.load(scores, 64) : s0;
    const s5 = width > 5 ? v128.load(scores, 80) : s0;
    const end = batch.entriesOf(r + 1);
    for (let entry = batch.entriesOf(r); entry < end; entry += ENTRY_BYTES) {
      const at = base + <usize>load<u32>(entry) * rowBytes;
      const value = v128.load32_splat(entry, 4);
      v128.store(at, multiplyAdd(v128.load(at), value, s0));
      if (width > 1) v128.store(at, multiplyAdd(v128.load(at, 16), value, s1), 16);
      if (width > 2) v128.store(at, multiplyAdd(v128.load(at, 32), value, s2), 32);
      if (width > 3) v128.store(at, multiplyAdd(v128.load(at, 48), value, s3), 48);
      if (width > 4) v128.store(at, multiplyAdd(v128.load(at, 64), value, s4), 64);
      if (width > 5) v128.store(at, multiplyAdd(v128.load(at, 80), value, s5), 80);
    }
  }
}
