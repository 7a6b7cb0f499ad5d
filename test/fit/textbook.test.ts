// Gradient descent, SGD and Adam against the same updates in float64.
import { expect, test } from 'vitest';
import { createRandom, shuffle } from '../../src/core/random';
import { encodeRow, weightsOf } from '../reference/encode';
import { crossEntropy, gradient, largestGap } from '../reference/softmax';
import { makeTable, train } from './tables';

const table = makeTable({ rowCount: 150, kinds: ['number', 'gappy', 'category', 'text'], classCount: 3 });

// Where the classes balance among the rows with a 0/1 feature, its gradient is zero, and Adam would turn the rounding into a step.
const adamTable = makeTable({ rowCount: 151, kinds: ['number', 'count', 'text'], classCount: 3 });

function descend(table, model, { solver, rate, epochs, batch, l2, seed = 0 }) {
  const x = table.rows.map((cells) => encodeRow(cells, model));
  const y = table.rows.map((cells) => model.classes.indexOf(cells.at(-1)));
  const [w, mean, square] = [0, 1, 2].map(() => weightsOf(model).map((row) => row.map(() => 0)));
  const order = Int32Array.from(x.keys());
  const random = createRandom(seed, 'shuffle');
  const size = batch === 'all' ? x.length : batch;
  const losses = [];
  for (let epoch = 0, step = 1; epoch < epochs; epoch++) {
    shuffle(order, random);
    for (let first = 0; first < x.length; first += size, step++) {
      const rows = [...order.subarray(first, first + size)];
      for (const [j, sums] of gradient(
        rows.map((i) => x[i]),
        rows.map((i) => y[i]),
        w,
      ).entries()) {
        for (const [k, sum] of sums.entries()) {
          const slope = sum / rows.length + (j > 0 ? (l2 * w[j][k]) / x.length : 0);
          mean[j][k] += 0.1 * (slope - mean[j][k]);
          square[j][k] += 0.001 * (slope ** 2 - square[j][k]);
          const adam =
            mean[j][k] / (1 - 0.9 ** step) / (Math.sqrt(square[j][k] / (1 - 0.999 ** step)) + 1e-8);
          w[j][k] -= rate * (solver === 'adam' ? adam : slope);
        }
      }
    }
    losses.push(crossEntropy(x, y, w) / x.length);
  }
  return { w, losses };
}

test.each([
  { solver: 'gd', rate: 0.5, epochs: 60, batch: 'all', l2: 0 },
  { solver: 'gd', rate: 0.5, epochs: 20, batch: 'all', l2: 3, threads: 2 },
  { solver: 'sgd', rate: 0.1, epochs: 4, batch: 32, l2: 0, seed: 5 },
  { solver: 'sgd', rate: 0.1, epochs: 3, batch: 100, l2: 2, threads: 3 },
  { solver: 'sgd', rate: 0.02, epochs: 2, batch: 1, l2: 0 },
  { solver: 'adam', rate: 0.01, epochs: 40, batch: 'all', l2: 0 },
  { solver: 'adam', rate: 0.01, epochs: 4, batch: 16, l2: 1, threads: 2 },
])('$solver on batches of $batch follows float64', async (recipe) => {
  const data = recipe.solver === 'adam' ? adamTable : table;
  const { report, model } = await train(data, { ...recipe, test: 0 });
  const { w, losses } = descend(data, model, recipe);
  expect(report.fit.history.map(({ epoch }) => epoch)).toEqual(losses.map((_, i) => i + 1));
  expect(
    largestGap(
      report.fit.history.map(({ loss }) => loss),
      losses,
    ),
  ).toBeLessThan(5e-6);
  expect(largestGap(weightsOf(model), w)).toBeLessThan(5e-6);
});

test.each(['normal', 'uniform'])('a %s start is set by the seed, and has its spread', async (init) => {
  const start = async (seed) =>
    weightsOf((await train(table, { solver: 'gd', rate: 1e-12, epochs: 1, init, seed, test: 0 })).model);
  const [first, again, other] = [await start(1), await start(1), await start(2)];
  expect(again).toEqual(first);
  expect(largestGap(other, first)).toBeGreaterThan(0.1);
  const spread = Math.hypot(...first.flat()) / Math.sqrt(first.flat().length);
  expect(spread / (init === 'normal' ? 1 : 1 / Math.sqrt(3 * (first.length - 1)))).toBeCloseTo(1, 0);
});

test('a run that diverges stops, and says to lower the rate', async () => {
  await expect(train(table, { solver: 'gd', rate: 50, scale: 'none', epochs: 100_000 })).rejects.toThrow(
    /diverged.*Lower the rate from 50/,
  );
});
