// The auto solver: preconditioned L-BFGS to the optimum, from a warm start where there are rows to spare.
import { minimise, type Pair } from '../../core/optimize/lbfgs';
import type { Solution, Vector } from '../../core/optimize/problem';
import type { HistoryPoint } from '../../core/report';
import { Curvature, passCost } from './curvature';
import type { Dataset } from './dataset';
import type { Objective } from './objective';
import { rarities } from './rarity';

/** The warm start fits one tile in so many, if that leaves it enough rows in all and for each weight. */
const WARM_EVERY = 16;
const LEAST_WARM_ROWS = 2000;
const LEAST_WARM_ROWS_A_WEIGHT = 25;

/** Passes of few multiply-adds cost nothing, so they are spent on digits that a user can compare. */
const CHEAP_PASS = 2e6;
const FINE_TOLERANCE = 1e-8;
/** Both aim to end within 1e-4 of the optimum. The second is for columns that hide their gains in a few rows. */
const TOLERANCE = 4e-5;
const WARY_TOLERANCE = 2.5e-5;
const FEW_ROWS = 30;

export async function solveAuto(
  objective: Objective,
  weights: Vector,
  onPoint: (point: HistoryPoint) => void,
): Promise<Solution> {
  const { algebra, evaluate, dataset } = objective;
  const { shape, split } = dataset;
  using curvature = new Curvature(objective);
  const weightCount = shape.featureCount * shape.classCount;
  const isLong = weightCount > 100_000;
  const problem = { algebra, evaluate, precondition: curvature.precondition, memory: isLong ? 5 : 20 };

  // What the warm start learns of the curvature holds for the whole table too.
  const pairs: Pair[] = [];

  // The bias starts at the classes' shares, which is the best model without features.
  const logCounts = split.trainCounts.map((count) => Math.log(count + 0.5));
  const meanLog = logCounts.reduce((a, b) => a + b) / logCounts.length;
  for (const [k, logCount] of logCounts.entries()) weights[k] = logCount - meanLog;

  if (split.trainCount / WARM_EVERY >= Math.max(LEAST_WARM_ROWS, LEAST_WARM_ROWS_A_WEIGHT * weightCount)) {
    objective.useTiles(WARM_EVERY);
    // This is a tenth of the distance expected between the sample's optimum and the whole table's.
    const tolerance = weightCount / objective.rowCount / 20;
    if (objective.rowCount >= LEAST_WARM_ROWS / 2)
      await minimise({ ...problem, tolerance, mostIterations: 40 }, weights, pairs);
    objective.useTiles(1);
    curvature.forget();
  }

  let epoch = 0;
  return minimise(
    {
      ...problem,
      tolerance: toleranceFor(dataset),
      mostIterations: 1000,
      onIteration: ({ scores }) => onPoint({ epoch: epoch++, ...scores }),
    },
    weights,
    pairs,
  );
}

function toleranceFor(dataset: Dataset): number {
  const { shape, split } = dataset;
  if (passCost(dataset, split.trainCount) + 50 * shape.featureCount * shape.classCount < CHEAP_PASS)
    return FINE_TOLERANCE;
  return rarities(dataset).some((rarity) => rarity > split.trainCount / FEW_ROWS)
    ? WARY_TOLERANCE
    : TOLERANCE;
}
