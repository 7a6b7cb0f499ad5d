// The weights that a solver starts from.
import { strideOf } from '../features/encoding';
import type { TrainOptions } from '../options';
import { createRandom, normal } from '../random';
import type { Vector } from './problem';

/**
 * Fills weights (featureCount, stride), the bias in row 0 included. "normal" is N(0, 1), as in TensorFlow
 * tutorials; "uniform" is ±1/√inputs, as in PyTorch's nn.Linear.
 */
export function fillStart(weights: Vector, classCount: number, { init, seed }: TrainOptions): void {
  if (init === 'zeros') return;
  const random = createRandom(seed, 'start');
  const stride = strideOf(classCount);
  const bound = 1 / Math.sqrt(Math.max(1, weights.length / stride - 1));
  for (let row = 0; row < weights.length; row += stride) {
    for (let k = 0; k < classCount; k++)
      weights[row + k] = init === 'normal' ? normal(random) : (2 * random() - 1) * bound;
  }
}
