// The weights that a solver starts from.
import { strideOf } from '../features/encoding';
import type { TrainOptions } from '../options';
import { createRandom, normal } from '../random';
import { parsePastedWeights } from './pasted-weights';
import type { Vector } from './problem';

/**
 * Fills weights (featureCount, stride) that are zeros, the bias in row 0 included. "normal" is N(0, 1), as in
 * TensorFlow tutorials; "uniform" is ±1/√inputs, as in PyTorch's nn.Linear; "glorot" is ±√(6 / (inputs + classes))
 * with a bias of zero, as in Keras's Dense.
 */
export function fillStart(weights: Vector, classCount: number, { init, seed, start }: TrainOptions): void {
  const stride = strideOf(classCount);
  const inputCount = weights.length / stride - 1;
  if (start !== undefined) {
    for (const [j, row] of parsePastedWeights(start, inputCount, classCount).entries())
      weights.set(row, j * stride);
    return;
  }
  if (init === 'zeros') return;
  const random = createRandom(seed, 'start');
  const bound =
    init === 'glorot' ? Math.sqrt(6 / (inputCount + classCount)) : 1 / Math.sqrt(Math.max(1, inputCount));
  for (let row = init === 'glorot' ? stride : 0; row < weights.length; row += stride) {
    for (let k = 0; k < classCount; k++)
      weights[row + k] = init === 'normal' ? normal(random) : (2 * random() - 1) * bound;
  }
}
