// Runs the solver that the options name on a dataset.
import { fillStart } from '../../core/optimize/start';
import { runEpochs } from '../../core/optimize/textbook';
import type { Solution } from '../../core/optimize/problem';
import { SOLVER_DEFAULTS, type TextbookSolver, type TrainOptions } from '../../core/options';
import type { FitSummary, HistoryPoint, TrainReport } from '../../core/report';
import { type CancelToken, throwIfCancelled } from '../cancellation';
import type { Kernel } from '../kernel/kernel';
import { solveAuto } from './auto';
import type { Dataset } from './dataset';
import { createBatchRunner } from './mini-batches';
import { Objective } from './objective';

export interface FitHost {
  kernel: Kernel;
  cancel: CancelToken;
  /** `fraction` is the share of the work that is done, where that is known. */
  onPoint(point: HistoryPoint, fraction?: number): void;
}

export interface Fit {
  /** (featureCount, stride), in shared memory. */
  weights: Float32Array;
  summary: FitSummary;
  metrics: TrainReport['metrics'];
}

export async function fitDataset(host: FitHost, dataset: Dataset, options: TrainOptions): Promise<Fit> {
  using arena = host.kernel.arena();
  const l2 = options.l2 === 'auto' ? Number(options.solver === 'auto') : options.l2;
  const objective = new Objective(arena, dataset, penaltiesFor(dataset, l2, options), host.cancel);
  const weights = objective.algebra.create();
  const history: HistoryPoint[] = [];
  const onPoint = (point: HistoryPoint, fraction?: number) => {
    history.push(point);
    host.onPoint(point, fraction);
  };
  const solution = await (options.solver === 'auto'
    ? solveAuto(objective, weights, onPoint)
    : solveTextbook({ ...host, onPoint }, objective, weights, { ...options, solver: options.solver }));

  const kept = new Float32Array(new SharedArrayBuffer(weights.byteLength));
  kept.set(weights);
  const { loss, accuracy, testLoss = 0, testAccuracy = 0 } = solution.scores;
  const { trainCount, testCount } = dataset.split;
  return {
    weights: kept,
    summary: {
      objective: solution.objective,
      l2,
      converged: solution.converged,
      stopReason: solution.stopReason,
      history,
    },
    metrics: {
      train: { rows: trainCount, accuracy, logLoss: loss },
      ...(testCount > 0 && { test: { rows: testCount, accuracy: testAccuracy, logLoss: testLoss } }),
    },
  };
}

function solveTextbook(
  host: FitHost,
  objective: Objective,
  weights: Float32Array,
  options: TrainOptions & { solver: TextbookSolver },
): Promise<Solution> {
  const { algebra, evaluate, dataset } = objective;
  const { solver, seed } = options;
  const defaults = SOLVER_DEFAULTS[solver];
  const { rate = defaults.rate, epochs = defaults.epochs, batch = defaults.batch } = options;
  const isFullBatch = solver === 'gd' || batch === 'all' || batch >= dataset.split.trainCount;
  const runBatches = isFullBatch
    ? undefined
    : createBatchRunner(objective, batch, seed, () => throwIfCancelled(host.cancel));
  fillStart(weights, dataset.shape.classCount, options);
  return runEpochs(
    {
      algebra,
      evaluate,
      runBatches,
      solver,
      rate,
      epochs,
      onEpoch: (epoch, { scores }) => host.onPoint({ epoch, ...scores }, epoch / epochs),
    },
    weights,
  );
}

/** λ for each feature. To penalise the weight of a raw number is to penalise that of the standardised one by λ / σ². */
function penaltiesFor({ layout }: Dataset, l2: number, { scale }: TrainOptions): Float32Array {
  const penalties = new Float32Array(layout.featureCount).fill(l2, 1);
  for (const { step, firstFeature } of scale === 'none' ? layout.steps : []) {
    if (step.operation === 'number')
      penalties[firstFeature] = Math.min(l2 / (step.scale ?? 1) ** 2 || 0, 1e15);
  }
  return penalties;
}
