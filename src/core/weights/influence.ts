// How much each column matters, measured on a sample of rows.
import type { Feature } from './features';
import { type FeatureRow, logitsOf, softmax, type WeightMatrix } from './logits';

/** Each feature's mean and population deviation over `rows`, in the order of the weight matrix. */
export function momentsOf(
  rows: FeatureRow[],
  featureCount: number,
): { means: Float64Array; deviations: Float64Array } {
  const [means, squares] = [new Float64Array(featureCount), new Float64Array(featureCount)];
  for (const row of rows) {
    for (const { index, value } of row) {
      means[index] += value / rows.length;
      squares[index] += (value * value) / rows.length;
    }
  }
  return { means, deviations: squares.map((square, j) => Math.sqrt(Math.max(0, square - means[j] ** 2))) };
}

/**
 * For each column, the share of a row's probability that moves to other classes when the column's features are
 * those of `averageRow`: the mean over rows of ½ Σₖ |p′ₖ − pₖ|. Unlike a weight, it can be compared across units and kinds.
 */
export function influenceOfColumns(
  matrix: WeightMatrix,
  features: Feature[],
  columnCount: number,
  rows: FeatureRow[],
  averageRow: FeatureRow,
): number[] {
  const sharesOf = (row: FeatureRow) => {
    const parts = Array.from({ length: columnCount }, (): FeatureRow => []);
    for (const entry of row) if (entry.index > 0) parts[features[entry.index].position].push(entry);
    return parts.map((part) => logitsOf(matrix, part));
  };
  const averages = sharesOf(averageRow);
  const influence = new Array<number>(columnCount).fill(0);
  for (const row of rows) {
    const logits = logitsOf(matrix, row);
    const before = softmax(logits);
    for (const [position, share] of sharesOf(row).entries()) {
      const after = softmax(logits.map((logit, k) => logit - share[k] + averages[position][k]));
      influence[position] += after.reduce((sum, p, k) => sum + Math.abs(p - before[k]), 0) / 2 / rows.length;
    }
  }
  return influence;
}
