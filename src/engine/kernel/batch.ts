// A kernel batch with its own copy of the weights: the model, applied to 64 encoded rows at a time.
import { strideOf } from '../../core/features/encoding';
import { TILE_ROWS } from '../../kernel/codes';
import type { KernelExports, Pointer } from './exports';
import type { Arena } from './kernel';

export interface Shape {
  denseCount: number;
  featureCount: number;
  classCount: number;
}

/** Rows as the model sees them, in a form that can cross threads. */
export interface EncodedRows {
  /** (rows, denseCount) */
  dense: Float32Array;
  /** Row i has the entries from starts[i] to starts[i + 1]. */
  starts: Int32Array;
  /** Two for each entry: the feature, and the bits of its float32 value. */
  entries: Int32Array;
}

export class Batch {
  readonly pointer: Pointer;
  /** Each is (columns, 64). */
  readonly dense: Float32Array;
  readonly scores: Float32Array;
  readonly labels: Int32Array;
  readonly trainWeights: Float32Array;
  readonly predicted: Int32Array;
  readonly losses: Float32Array;
  /** Byte offsets among the entries. */
  private readonly entryStarts: Uint32Array;
  private readonly calls: KernelExports;
  private shifted?: Float32Array;

  constructor(
    private readonly arena: Arena,
    readonly shape: Shape,
  ) {
    const { kernel } = arena;
    const calls = (this.calls = kernel.calls);
    const pointer = (this.pointer = calls.createBatch(
      arena.pointer,
      shape.denseCount,
      shape.featureCount,
      shape.classCount,
    ));
    this.dense = kernel.view(Float32Array, calls.batchDense(pointer), shape.denseCount * TILE_ROWS);
    this.scores = kernel.view(Float32Array, calls.batchScores(pointer), shape.classCount * TILE_ROWS);
    this.labels = kernel.view(Int32Array, calls.batchLabels(pointer), TILE_ROWS);
    this.trainWeights = kernel.view(Float32Array, calls.batchTrainWeights(pointer), TILE_ROWS);
    this.predicted = kernel.view(Int32Array, calls.batchPredicted(pointer), TILE_ROWS);
    this.losses = kernel.view(Float32Array, calls.batchLosses(pointer), TILE_ROWS);
    this.entryStarts = kernel.view(Uint32Array, calls.batchEntryStarts(pointer), TILE_ROWS + 1);
  }

  /** Zeros of the weights' shape, followed by the spare rows that the kernel's products need. */
  createMatrix(arena = this.arena): Float32Array {
    const stride = strideOf(this.shape.classCount);
    return arena
      .zeros(Float32Array, (this.shape.featureCount + 3) * stride)
      .subarray(0, this.shape.featureCount * stride);
  }

  setWeights(weights: Float32Array): void {
    this.shifted ??= this.createMatrix();
    this.shifted.set(weights);
    this.calls.shiftWeights(this.pointer, this.shifted.byteOffset);
  }

  /** Fills `scores` with probabilities, and `predicted` and `losses`. */
  predict(): void {
    if (!this.shifted) throw new Error('The batch has no weights.');
    this.calls.predict(this.pointer, this.shifted.byteOffset);
  }

  probabilitiesOf(row: number): number[] {
    return Array.from({ length: this.shape.classCount }, (_, k) => this.scores[k * TILE_ROWS + row]);
  }

  /** The entries of every row, as EncodedRows has them, and where each row's begin. */
  sparseRows(): { entries: Int32Array; starts: Uint32Array } {
    const starts = this.entryStarts.map((offset) => offset / 8);
    return {
      entries: this.arena.kernel.view(
        Int32Array,
        this.calls.batchEntries(this.pointer, 0),
        2 * starts[TILE_ROWS],
      ),
      starts,
    };
  }

  /** Fills the batch with `count` rows: those at `positions[i]` of `sources[i]`, for i from `first`. */
  load(sources: EncodedRows[], positions: Int32Array, first: number, count: number): void {
    const { dense, entryStarts } = this;
    const { denseCount } = this.shape;
    let entryCount = 0;
    for (let r = 0; r < count; r++) {
      const source = sources[first + r];
      const position = positions[first + r];
      for (let j = 0; j < denseCount; j++) dense[j * TILE_ROWS + r] = source.dense[position * denseCount + j];
      entryCount += source.starts[position + 1] - source.starts[position];
      entryStarts[r + 1] = entryCount * 8;
    }
    entryStarts.fill(entryCount * 8, count + 1);
    this.trainWeights.fill(1, 0, count).fill(0, count);
    if (entryCount === 0) return;
    const entries = this.arena.kernel.view(
      Int32Array,
      this.calls.batchEntries(this.pointer, entryCount),
      2 * entryCount,
    );
    for (let r = 0, out = 0; r < count; r++) {
      const { starts, entries: from } = sources[first + r];
      const position = positions[first + r];
      for (let i = 2 * starts[position]; i < 2 * starts[position + 1]; i++) entries[out++] = from[i];
    }
  }
}
