// Gradient descent, mini-batch SGD and Adam, with PyTorch's update rules and constants.
import { InputError } from '../errors';
import type { TextbookSolver } from '../options';
import { counted } from '../wording';
import type { Algebra, Evaluate, Evaluation, Solution, Vector } from './problem';

export interface TextbookProblem {
  algebra: Algebra;
  evaluate: Evaluate;
  /** For each shuffled mini-batch of one epoch: fills `gradient` at the current `weights`, then calls `update`. */
  runBatches?(weights: Vector, gradient: Vector, update: () => void): Promise<void>;
  solver: TextbookSolver;
  rate: number;
  epochs: number;
  onEpoch(epoch: number, at: Evaluation): void;
}

type UpdateRule = (algebra: Algebra, rate: number) => (weights: Vector, gradient: Vector) => void;

const descend: UpdateRule = (algebra, rate) => (weights, gradient) =>
  algebra.combine(weights, 1, weights, -rate, gradient);

const adam: UpdateRule = (algebra, rate) => {
  const [beta1, beta2, epsilon] = [0.9, 0.999, 1e-8];
  const [mean, meanSquare, scratch] = [algebra.create(), algebra.create(), algebra.create()];
  let stepCount = 0;
  return (weights, gradient) => {
    stepCount++;
    algebra.combine(mean, beta1, mean, 1 - beta1, gradient);
    algebra.multiply(scratch, gradient, gradient);
    algebra.combine(meanSquare, beta2, meanSquare, 1 - beta2, scratch);
    algebra.divideByRoot(scratch, mean, 1 / Math.sqrt(1 - beta2 ** stepCount), meanSquare, epsilon);
    algebra.combine(weights, 1, weights, -rate / (1 - beta1 ** stepCount), scratch);
  };
};

const UPDATE_RULES: Record<TextbookSolver, UpdateRule> = { gd: descend, sgd: descend, adam };

/** Softmax's gradient is bounded, so too high a rate makes the loss leap about rather than overflow. */
const DIVERGED_RATIO = 100;
/** scikit-learn's tolerance, applied to the gradient's length. */
const FLAT_GRADIENT = 1e-4;

/** Runs every epoch from `weights`, which it updates. */
export async function runEpochs(problem: TextbookProblem, weights: Vector): Promise<Solution> {
  const { algebra, rate, epochs } = problem;
  const update = UPDATE_RULES[problem.solver](algebra, rate);
  const gradient = algebra.create();
  const start = await problem.evaluate(weights, gradient);
  let at = start;
  for (let epoch = 1; epoch <= epochs; epoch++) {
    if (problem.runBatches) await problem.runBatches(weights, gradient, () => update(weights, gradient));
    else update(weights, gradient);
    at = await problem.evaluate(weights, gradient);
    if (Number.isFinite(at.objective)) problem.onEpoch(epoch, at);
    if (!(at.objective < DIVERGED_RATIO * Math.max(1, start.objective))) {
      const advice = `Lower the rate from ${rate}, and standardise the columns if they are raw.`;
      throw new InputError('diverged', `training diverged in epoch ${epoch}: the loss is growing. ${advice}`);
    }
  }
  const converged = Math.sqrt(algebra.dot(gradient, gradient)) < FLAT_GRADIENT;
  const ending = converged
    ? 'and reached the optimum.'
    : at.objective > start.objective
      ? 'but diverged: the loss ended higher than it began. Lower the rate.'
      : 'and stopped short of the optimum.';
  return { ...at, converged, stopReason: `Ran ${counted(epochs, 'epoch')}, ${ending}` };
}
