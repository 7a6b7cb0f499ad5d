// One shard's rows under one encoding, with their classes and roles: the passes that a fit is made of.
import { type Encoding, strideOf } from '../../core/features/encoding';
import { createRandom } from '../../core/random';
import { TILE_ROWS } from '../../kernel/codes';
import { type CancelToken, throwIfCancelled } from '../cancellation';
import type { Batch, EncodedRows } from '../kernel/batch';
import { Encoder } from '../kernel/encoder';
import type { KernelExports } from '../kernel/exports';
import type { Arena, Kernel } from '../kernel/kernel';
import type { ResidentColumn } from '../kernel/slab';

/** For each of a shard's rows. */
export interface ShardTargets {
  classOfRow: Uint16Array;
  roles: Uint8Array;
  classCount: number;
}

/** Sums of the cross-entropy and counts of right answers: of training rows, then of held-out rows. */
export type Totals = [number, number, number, number];

/** Which of the features get a Gram matrix, and how its rows are sampled and weighed. See addKronecker. */
export interface KroneckerRequest {
  gramCount: number;
  floor: number;
  /** A row is taken with this chance for each unit of its size: rows with rare values are large, and always taken. */
  chance: number;
}

export interface KroneckerSums {
  gram: Float32Array;
  outer: Float32Array;
}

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

/** Every method that takes `every` visits one tile in so many. */
export class Design {
  readonly encoder: Encoder;
  private readonly arena: Arena;
  private readonly batch: Batch;
  private readonly calls: KernelExports;
  private readonly rowCount: number;
  private readonly totals: Float64Array;
  private matrices?: { recent: Float32Array; total: Float32Array };

  constructor(
    private readonly kernel: Kernel,
    columns: ResidentColumn[],
    encodings: Encoding[],
    { classOfRow, roles, classCount }: ShardTargets,
    private readonly cancel: CancelToken,
    { manyPasses }: { manyPasses: boolean },
  ) {
    const arena = (this.arena = kernel.arena());
    this.calls = kernel.calls;
    this.rowCount = roles.length;
    const targets = {
      labels: arena.zeros(Uint16Array, this.rowCount + TILE_ROWS),
      roles: arena.zeros(Uint8Array, this.rowCount + TILE_ROWS),
      keptTileCount: manyPasses ? Math.ceil(this.rowCount / TILE_ROWS) : 0,
    };
    targets.labels.set(classOfRow);
    targets.roles.set(roles);
    this.encoder = new Encoder(arena, columns, encodings, classCount, targets);
    this.batch = this.encoder.batch;
    this.totals = arena.zeros(Float64Array, 4);
  }

  /** See addMoments. */
  moments(): Float64Array {
    using scratch = this.kernel.arena();
    const sums = scratch.zeros(Float64Array, 2 * this.batch.shape.featureCount);
    this.eachTile(1, () => this.calls.addMoments(this.batch.pointer, sums.byteOffset));
    return sums.slice();
  }

  /** The fused pass. Overwrites `gradient` with the sum over training rows. */
  evaluate(weights: Float32Array, gradient: Float32Array, every: number): Totals {
    const { calls, batch, totals } = this;
    totals.fill(0);
    const sum = this.sumOverTiles(weights, every, (out) => {
      calls.addScores(batch.pointer, totals.byteOffset);
      calls.addGradient(batch.pointer, out);
    });
    calls.completeGradient(batch.pointer, sum.byteOffset);
    gradient.set(sum);
    return [totals[0], totals[1], totals[2], totals[3]];
  }

  /** Overwrites `diagonal` with that of the Hessian, summed over training rows. */
  diagonal(weights: Float32Array, diagonal: Float32Array, every: number): void {
    diagonal.set(this.sumOverTiles(weights, every, (out) => this.calls.addDiagonal(this.batch.pointer, out)));
  }

  /** Estimates the sums over training rows from a sample, each row weighed by the inverse of its chance. */
  kronecker(
    weights: Float32Array,
    { gramCount, floor, chance }: KroneckerRequest,
    every: number,
  ): KroneckerSums {
    const { calls, batch } = this;
    using scratch = this.kernel.arena();
    const sizes = scratch.zeros(Float32Array, TILE_ROWS);
    const rows: number[] = [];
    const rowWeights: number[] = [];
    let credit = createRandom(0, 'sample')();
    this.eachTile(every, (tile) => {
      calls.rowSizes(batch.pointer, sizes.byteOffset);
      for (let r = 0; r < TILE_ROWS; r++) {
        const rowChance = Math.min(1, sizes[r] * chance);
        if (!((credit += rowChance) >= 1)) continue;
        credit--;
        rows.push(tile * TILE_ROWS + r);
        rowWeights.push(1 / rowChance);
      }
    });

    const gram = scratch.zeros(Float32Array, strideOf(gramCount) ** 2);
    const outer = scratch.zeros(Float32Array, strideOf(batch.shape.classCount) ** 2);
    batch.setWeights(weights);
    this.eachGroup(rows, (first, count) => {
      batch.trainWeights.set(rowWeights.slice(first, first + count));
      batch.predict();
      calls.addKronecker(batch.pointer, floor, outer.byteOffset, gram.byteOffset, gramCount);
    });
    return { gram: gram.slice(), outer: outer.slice() };
  }

  score(weights: Float32Array, rows: Int32Array): ScoredRows {
    const { batch } = this;
    const { classCount } = batch.shape;
    const scored = {
      probabilities: new Float32Array(rows.length * classCount),
      predicted: new Uint16Array(rows.length),
      losses: new Float32Array(rows.length),
    };
    batch.setWeights(weights);
    this.eachGroup(rows, (first, count) => {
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
  scoreAll(weights: Float32Array, classIndex: number | undefined, out: RowScores): void {
    const { batch } = this;
    batch.setWeights(weights);
    this.eachTile(1, (tile) => {
      batch.predict();
      for (let r = 0, row = tile * TILE_ROWS; r < TILE_ROWS && row < this.rowCount; r++, row++) {
        out.predicted[row] = batch.predicted[r];
        out.probability[row] = batch.scores[(classIndex ?? batch.predicted[r]) * TILE_ROWS + r];
        out.losses[row] = batch.losses[r];
      }
    });
  }

  encode(rows: Int32Array): EncodedRows {
    const { batch } = this;
    const { denseCount, featureCount } = batch.shape;
    const dense = new Float32Array(rows.length * denseCount);
    const starts = new Int32Array(rows.length + 1);
    const pieces: Int32Array[] = [];
    this.eachGroup(rows, (first, count) => {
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

  [Symbol.dispose](): void {
    this.arena[Symbol.dispose]();
  }

  /** Sums in two levels, so that float32 does not lose a tile's part beside a million rows' total. */
  private sumOverTiles(weights: Float32Array, every: number, add: (out: number) => void): Float32Array {
    const { calls, batch } = this;
    const { recent, total } = (this.matrices ??= {
      recent: batch.createMatrix(),
      total: batch.createMatrix(),
    });
    const tilesAFlush = Math.max(32, total.length >> 7);
    let out = total.byteOffset;
    let pending = 0;
    const flush = () => {
      if (out === recent.byteOffset)
        calls.combine(total.byteOffset, 1, total.byteOffset, 1, out, total.byteLength);
      out = recent.byteOffset;
    };
    batch.setWeights(weights);
    calls.clear(out, total.byteLength);
    this.eachTile(every, () => {
      if (pending++ === tilesAFlush) {
        flush();
        calls.clear(out, total.byteLength);
        pending = 1;
      }
      batch.predict();
      add(out);
    });
    flush();
    return total;
  }

  private eachTile(every: number, visit: (tile: number) => void): void {
    for (let tile = 0, visited = 0; tile * TILE_ROWS < this.rowCount; tile += every) {
      if (++visited % 16 === 0) throwIfCancelled(this.cancel);
      this.encoder.encodeTile(tile, Math.min(TILE_ROWS, this.rowCount - tile * TILE_ROWS));
      visit(tile);
    }
  }

  private eachGroup(rows: Int32Array | number[], visit: (first: number, count: number) => void): void {
    for (let first = 0; first < rows.length; first += TILE_ROWS) {
      throwIfCancelled(this.cancel);
      const group = rows.slice(first, first + TILE_ROWS);
      this.encoder.encodeRows(group);
      visit(first, group.length);
    }
  }
}
