// Inverts the Hessian's block for the leading features, which is close to (A ⊗ G + λI) / n.
//
// G = Σ cᵢ xᵢxᵢᵀ with cᵢ = Σₖ pᵢₖ(1 − pᵢₖ), and A = Σ (diag(pᵢ) − pᵢpᵢᵀ) / Σ cᵢ. In the eigenvectors of the small A, the
// block falls apart into one matrix aₖG + λI for each eigenvalue. Near eigenvalues share a Cholesky factor, and
// the zero eigenvalue, a shift common to all classes, gets no step.
import { strideOf } from '../../core/features/encoding';
import { symmetricEigen } from '../../core/optimize/eigen';
import type { Evaluation, Vector } from '../../core/optimize/problem';
import type { Pointer } from '../kernel/exports';
import type { Arena } from '../kernel/kernel';
import type { KroneckerSums } from '../shard/design';
import type { Objective } from './objective';

/** Rows sampled for G: so many for each feature, and at least so many. */
const ROWS_A_FEATURE = 10;
const MORE_ROWS_A_SPARSE_FEATURE = 50;
const LEAST_ROWS = 8000;
/** Rows that the model is sure of still count this much of the average, or a step could undo them. */
const FLOOR_SHARE = 0.2;
/** Eigenvalues within this ratio share a factor. Only the penalty's part of the matrix is then off. */
const SHARING_RATIO = 8;
/** Added to the diagonal, in proportion, against float32's rounding where columns are collinear. */
const LEAST_DAMPING = 1e-5;

interface Direction {
  /** An eigenvector of A. */
  classes: number[];
  factor: Pointer;
  scale: number;
}

export class KroneckerInverse {
  private directions: Direction[] = [];
  private factors?: Arena;
  private readonly column: Float32Array;

  constructor(
    private readonly objective: Objective,
    private readonly gramCount: number,
  ) {
    this.column = objective.arena.zeros(Float32Array, strideOf(gramCount));
  }

  async refresh(weights: Vector, at: Evaluation): Promise<void> {
    const { dataset, rowCount, every, arena, penalties } = this.objective;
    const { gramCount } = this;
    const typicalCurvature = 1 - Math.exp(-at.scores.loss);
    const sampledShare =
      Math.max(
        LEAST_ROWS,
        ROWS_A_FEATURE * gramCount +
          MORE_ROWS_A_SPARSE_FEATURE * Math.max(0, gramCount - dataset.shape.denseCount),
      ) / rowCount;
    const chance = sampledShare >= 1 ? 1 : sampledShare / (dataset.shape.denseCount + dataset.entriesPerRow);
    const request = { gramCount, floor: FLOOR_SHARE * typicalCurvature, chance };
    const parts = await dataset.pool.each((shard) => shard.kronecker(dataset.id, weights, request, every));

    this[Symbol.dispose]();
    const factors = (this.factors = arena.kernel.arena());
    const side = strideOf(gramCount);
    const gram = factors.zeros(Float32Array, side * side);
    const spare = factors.zeros(Float32Array, side * side);
    for (const part of parts) {
      spare.set(part.gram);
      arena.kernel.calls.combine(gram.byteOffset, 1, gram.byteOffset, 1, spare.byteOffset, gram.byteLength);
    }
    // A level that the sample missed may still have about as many rows as one sampled row stands for.
    const unseen = (gram[0] / rowCount) * Math.max(0.01, 0.5 / sampledShare - 0.5);
    const shifts = factors.zeros(Float32Array, side);
    const factorize = (eigenvalue: number): Pointer => {
      const factor = factors.allocate(gram.byteLength);
      for (let damping = LEAST_DAMPING; damping < 1e3; damping *= 10) {
        for (let j = 0; j < gramCount; j++)
          shifts[j] = penalties[j] + eigenvalue * (damping * gram[j * side + j] + unseen);
        if (arena.kernel.calls.factorize(factor, gram.byteOffset, eigenvalue, shifts.byteOffset, gramCount))
          return factor;
      }
      throw new Error('The curvature is not finite.');
    };

    const eigen = symmetricEigen(classCurvature(parts, dataset.shape.classCount)).slice(0, -1);
    this.directions = [];
    while (eigen.length > 0) {
      const top = eigen[0].value;
      const group = eigen.splice(0, eigen.filter(({ value }) => value >= top / SHARING_RATIO).length);
      const shared = Math.sqrt(top * group[group.length - 1].value);
      const factor = factorize(shared);
      for (const { value, vector } of group)
        this.directions.push({ classes: vector, factor, scale: (rowCount * shared) / value });
    }
  }

  /** Overwrites the leading features' rows of `out`. */
  apply(out: Vector, v: Vector): void {
    const { column, gramCount } = this;
    const { classCount } = this.objective.dataset.shape;
    const stride = strideOf(classCount);
    out.fill(0, 0, gramCount * stride);
    for (const { classes, factor, scale } of this.directions) {
      for (let j = 0; j < gramCount; j++) {
        let along = 0;
        for (let k = 0; k < classCount; k++) along += v[j * stride + k] * classes[k];
        column[j] = along * scale;
      }
      this.objective.arena.kernel.calls.solveFactored(factor, column.byteOffset, gramCount);
      for (let j = 0; j < gramCount; j++)
        for (let k = 0; k < classCount; k++) out[j * stride + k] += column[j] * classes[k];
    }
  }

  [Symbol.dispose](): void {
    this.factors?.[Symbol.dispose]();
    this.factors = undefined;
  }
}

/** A, of trace 1, from Σ ppᵀ. Its rows sum to zero, which gives the diagonal without any cancellation. */
function classCurvature(parts: KroneckerSums[], classCount: number): number[][] {
  const stride = strideOf(classCount);
  const classes = Array.from({ length: classCount }, (_, k) => k);
  const outer = classes.map((k) =>
    classes.map((l) => (k === l ? 0 : parts.reduce((sum, part) => sum + part.outer[k * stride + l], 0))),
  );
  const total = outer.flat().reduce((a, b) => a + b);
  // Every pair of classes keeps a little curvature, so that only the common shift has none.
  const least = 1e-4 / classCount ** 2;
  const shares = outer.map((row, k) => row.map((value, l) => (k === l ? 0 : (value / total || 0) + least)));
  return shares.map((row, k) => row.map((share, l) => (k === l ? row.reduce((a, b) => a + b) : -share)));
}
