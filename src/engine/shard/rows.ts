// A shard's rows one by one: their probabilities, and their features.
import { TILE_ROWS } from '../../kernel/codes';
import type { EncodedRows } from '../kernel/batch';
import type { Design } from './design';

export interface ScoredRows {
  /** (rows, classCount) */
  probabilities: Float32Array;
  predicted: Uint16Array;
  losses: Float32Array;
}

/** An item for each row. */
export interface RowScores {
  predicted: Uint16Array;
  probability: Float32Array;
  losses: Float32Array;
}

export function scoreRows(design: Design, weights: Float32Array, rows: Int32Array): ScoredRows {
  const { batch } = design;
  const { classCount } = batch.shape;
  const scored = {
    probabilities: new Float32Array(rows.length * classCount),
    predicted: new Uint16Array(rows.length),
    losses: new Float32Array(rows.length),
  };
  batch.setWeights(weights);
  design.eachGroup(rows, (first, count) => {
    batch.predict();
    for (let r = 0; r < count; r++) {
      for (let k = 0; k < classCount; k++)
        scored.probabilities[(first + r) * classCount + k] = batch.scores[k * TILE_ROWS + r];
      scored.predicted[first + r] = batch.predicted[r];
      scored.losses[first + r] = batch.losses[r];
    }
  });
  return scored;
}

/** Overwrites `out` for every row. Its `probability` is that of `classIndex`, or else of the predicted class. */
export function scoreAllRows(
  design: Design,
  weights: Float32Array,
  classIndex: number | undefined,
  out: RowScores,
): void {
  const { batch } = design;
  batch.setWeights(weights);
  design.eachTile(1, (tile) => {
    batch.predict();
    for (let r = 0, row = tile * TILE_ROWS; r < TILE_ROWS && row < design.rowCount; r++, row++) {
      out.predicted[row] = batch.predicted[r];
      out.probability[row] = batch.scores[(classIndex ?? batch.predicted[r]) * TILE_ROWS + r];
      out.losses[row] = batch.losses[r];
    }
  });
}

export function encodeRows(design: Design, rows: Int32Array): EncodedRows {
  const { batch } = design;
  const { denseCount, featureCount } = batch.shape;
  const dense = new Float32Array(rows.length * denseCount);
  const starts = new Int32Array(rows.length + 1);
  const pieces: Int32Array[] = [];
  design.eachGroup(rows, (first, count) => {
    const x = batch.dense;
    for (let r = 0, out = first * denseCount; r < count; r++)
      for (let j = 0; j < denseCount; j++) dense[out++] = x[j * TILE_ROWS + r];
    if (featureCount === denseCount) return;
    const sparse = batch.sparseRows();
    for (let r = 1; r <= count; r++) starts[first + r] = starts[first] + sparse.starts[r];
    pieces.push(sparse.entries.slice());
  });
  const entries = new Int32Array(2 * starts[rows.length]);
  for (const [i, piece] of pieces.entries()) entries.set(piece, 2 * starts[i * TILE_ROWS]);
  return { dense, starts, entries };
}
