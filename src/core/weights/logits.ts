// z = xW and p = softmax(z) in float64, for the few rows whose arithmetic is taken apart.
import { strideOf } from '../features/encoding';

export interface WeightMatrix {
  /** (featureCount, stride), the bias in row 0. */
  weights: Float32Array;
  classCount: number;
}

/** A row as the model sees it: every dense feature, the bias's 1 included, and the sparse ones that it has. */
export type FeatureRow = { index: number; value: number }[];

export function weightsOf({ weights, classCount }: WeightMatrix, index: number): number[] {
  const first = index * strideOf(classCount);
  return Array.from(weights.subarray(first, first + classCount));
}

/** Of a whole row, or the share that some of its features have in them. */
export function logitsOf({ weights, classCount }: WeightMatrix, row: FeatureRow): number[] {
  const stride = strideOf(classCount);
  const logits = new Array<number>(classCount).fill(0);
  for (const { index, value } of row)
    for (let k = 0; k < classCount; k++) logits[k] += value * weights[index * stride + k];
  return logits;
}

export function softmax(logits: number[]): number[] {
  const peak = logits[argmax(logits)];
  const powers = logits.map((logit) => Math.exp(logit - peak)); // No exponent exceeds 0, so none overflows.
  const total = powers.reduce((a, b) => a + b);
  return powers.map((power) => power / total);
}

/** The first of equals, as in the kernel. */
export function argmax(values: number[]): number {
  let best = 0;
  for (let k = 1; k < values.length; k++) if (values[k] > values[best]) best = k;
  return best;
}
