// The band of other starts, the optimum, and one-vs-rest.
import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { trees } from '../../editor/rig/tables.mjs';
import {
  gradientOf,
  greatestGap,
  inputsOf,
  logitsOf,
  PLAIN,
  ROWS,
  sigmoids,
  sum,
  targetOf,
  trained,
} from './tables';

test('the band is the range of the runs from the next ten seeds', async () => {
  const { finish, train } = await trained(PLAIN);
  const { least, greatest, runCount } = await finish('band');
  const losses = [];
  for (let seed = 1; seed <= runCount; seed++)
    losses.push((await train({ ...PLAIN, seed })).report.metrics.train.logLoss);
  expect(new Set(losses).size).toBe(10);
  expect([least.at(-1), greatest.at(-1)]).toMatchObject([
    { epoch: 20, loss: Math.min(...losses) },
    { epoch: 20, loss: Math.max(...losses) },
  ]);
});

test('the optimum of a short run on raw numbers is where a long run on standardised ones ends', async () => {
  const { finish, train, report } = await trained({ ...PLAIN, test: 0.3 });
  const optimum = await finish('optimum');
  const long = await train({ solver: 'adam', batch: 'all', rate: 0.1, epochs: 3000, test: 0.3, threads: 1 });
  expect(optimum.converged).toBe(true);
  expect(optimum.loss).toBeLessThan(report.metrics.train.logLoss);
  expect(optimum.loss).toBeCloseTo(long.report.metrics.train.logLoss, 3);
});

test('one-vs-rest is gradient descent on a sigmoid for each class, whose scores do not sum to 1', async () => {
  const l2 = 30;
  const { finish, session } = await trained({ ...PLAIN, init: 'zeros', l2 });
  expect(await session.ask('oneVsRestRow', 0)).toBeNull();
  const { metrics, sums } = await finish('oneVsRest');

  let weights = [0, 1, 2].map(() => [0, 0, 0]);
  for (let epoch = 0; epoch < PLAIN.epochs; epoch++) {
    const gradient = gradientOf(weights, sigmoids);
    const penalty = (j) => (j < 2 ? l2 / ROWS.length : 0);
    weights = weights.map((row, j) => row.map((w, k) => w - PLAIN.rate * (gradient[j][k] + penalty(j) * w)));
  }
  const scores = ROWS.map((row) => sigmoids(logitsOf(inputsOf(row), weights)));
  const own = ROWS.map((row, i) => scores[i][targetOf(row).indexOf(1)]);
  const { raw, softmax } = await session.ask('oneVsRestRow', 7);
  // Twenty steps in float32.
  expect(greatestGap(raw, scores[7])).toBeLessThan(1e-5);
  expect(sum(softmax)).toBeCloseTo(1, 12);
  expect(sums.least).toBeCloseTo(Math.min(...scores.map(sum)), 4);
  expect(sums.greatest).toBeCloseTo(Math.max(...scores.map(sum)), 4);
  expect(sums.greatest - sums.least).toBeGreaterThan(0.05);
  expect(metrics.train.accuracy).toBe(
    own.filter((score, i) => score === Math.max(...scores[i])).length / 150,
  );
  expect(metrics.train.logLoss).toBeCloseTo(
    -sum(own.map((score, i) => Math.log(score / sum(scores[i])))) / 150,
    4,
  );
});

test('long work makes way for other questions, and a new run ends it', async () => {
  const { session, train, finish } = await trained(
    { solver: 'sgd', init: 'normal', epochs: 300, batch: 2 },
    trees(1500),
  );
  const before = await session.ask('rows', [3]);
  expect(await session.ask('band')).toMatchObject({ status: 'working' });
  expect(await session.ask('oneVsRest')).toMatchObject({ status: 'working' });
  expect(await session.ask('rows', [3])).toEqual(before);
  expect(await train({ ...PLAIN, threads: 1 })).toMatchObject({ status: 'done' });
  expect((await finish('band')).least).toHaveLength(PLAIN.epochs);
});

test('--one-vs-rest reports on the same held-out rows', () => {
  const run = (...flags) =>
    execFileSync(process.execPath, ['dist/cli.js', 'train', 'samples/seedlings.csv', ...flags], {
      encoding: 'utf8',
    });
  const { metrics, oneVsRest } = JSON.parse(run('--one-vs-rest', '--json'));
  expect(oneVsRest.metrics.test.rows).toBe(metrics.test.rows);
  expect(Math.abs(oneVsRest.metrics.test.accuracy - metrics.test.accuracy)).toBeLessThan(0.1);
  expect(run('--one-vs-rest')).toContain(`between ${oneVsRest.sums.least.toFixed(3)} and`);
  expect(JSON.parse(run('--json'))).not.toHaveProperty('oneVsRest');
});
