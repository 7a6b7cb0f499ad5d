// The options with which each framework's usual tutorial trains.
import { DEFAULT_OPTIONS } from '../../src/protocol/choices';
import type { TrainOptions } from '../../src/protocol/engine';

export interface Preset {
  name: string;
  description: string;
  options: Partial<TrainOptions>;
}

const RAW = { scale: 'none', curves: 'off', l2: 0, start: undefined } as const;
const { solver, init, test, scale, curves, l2 } = DEFAULT_OPTIONS;

export const PRESETS: Preset[] = [
  {
    name: 'TensorFlow',
    description:
      'Gradient descent at rate 0.1 for 2,000 epochs on all rows, with raw numbers. W and b start as tf.random.normal draws them.',
    options: { ...RAW, solver: 'gd', rate: 0.1, epochs: 2000, batch: 'all', test: 0, init: 'normal' },
  },
  {
    name: 'PyTorch',
    description:
      'Gradient descent at rate 0.1 for 10,000 epochs on 70% of the rows, with raw numbers. W and b start as in nn.Linear.',
    options: { ...RAW, solver: 'gd', rate: 0.1, epochs: 10_000, batch: 'all', test: 0.3, init: 'uniform' },
  },
  {
    name: 'Keras',
    description:
      'Adam at rate 0.001 on batches of 32 for 10 epochs, on 80% of the rows, with raw numbers. W and b start as in a Dense layer.',
    options: { ...RAW, solver: 'adam', rate: 0.001, epochs: 10, batch: 32, test: 0.2, init: 'glorot' },
  },
  {
    name: 'No tutorial',
    description:
      'The auto solver goes straight to the best weights. Choose a tutorial to train step by step, as its code does.',
    options: {
      solver,
      init,
      test,
      scale,
      curves,
      l2,
      rate: undefined,
      epochs: undefined,
      batch: undefined,
      start: undefined,
    },
  },
];

/** Pasted weights do not make it another preset. */
export function presetOf(options: TrainOptions): Preset | undefined {
  return PRESETS.find((preset) =>
    Object.entries(preset.options).every(
      ([name, value]) => name === 'start' || options[name as keyof TrainOptions] === value,
    ),
  );
}
