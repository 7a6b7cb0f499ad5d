// Sets gradient descent, SGD or Adam going on a dataset.
import type { Solution, Vector } from '../../core/optimize/problem';
import { fillStart } from '../../core/optimize/start';
import { Descent } from '../../core/optimize/textbook';
import { scheduleOf, type TextbookOptions } from '../../core/options';
import type { HistoryPoint } from '../../core/report';
import { createBatchRunner } from './mini-batches';
import type { Objective } from './objective';

/** Fills `weights`, which must be zeros, with the start. The same options always give the same epochs. */
export function beginDescent(
  objective: Objective,
  weights: Vector,
  options: TextbookOptions,
): Promise<Descent> {
  const { algebra, evaluate, dataset } = objective;
  const { rate, batch } = scheduleOf(options);
  const isFullBatch = batch === 'all' || batch >= dataset.split.trainCount;
  const runBatches = isFullBatch ? undefined : createBatchRunner(objective, batch, options.seed);
  fillStart(weights, dataset.shape.classCount, options);
  return Descent.begin({ algebra, evaluate, runBatches, solver: options.solver, rate }, weights);
}

export async function solveTextbook(
  objective: Objective,
  weights: Vector,
  options: TextbookOptions,
  onPoint: (point: HistoryPoint, fraction: number) => void,
): Promise<Solution> {
  const { epochs } = scheduleOf(options);
  const descent = await beginDescent(objective, weights, options);
  await descent.runTo(epochs, (epoch, { scores }) => onPoint({ epoch, ...scores }, epoch / epochs));
  return descent.solution;
}
