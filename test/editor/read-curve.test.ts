// What the Learn tab says of real runs' curves.
import { expect, test } from 'vitest';
import { Curve } from '../../src/protocol/curve';
import { readCurve } from '../../webview/learn/describe-run';
import { PLAIN, ROWS, trained } from '../engine/learn/tables';
import { wideTable } from './rig/tables.mjs';

const NOISE = wideTable({ rowCount: 60, columnCount: 20, classCount: 3 });

test.each([
  ['Rate too small', { rate: 1e-5, epochs: 200 }, ROWS],
  ['Rate too large', { rate: 0.5, epochs: 4000 }, ROWS],
  ['On its way', { rate: 0.1, epochs: 100, scale: 'standard' }, ROWS],
  ['At the optimum', { rate: 2, epochs: 4000, scale: 'standard' }, ROWS],
  ['Overfitting', { rate: 0.5, epochs: 500, scale: 'standard', test: 0.3 }, NOISE],
])('%s', async (story, changes, rows) => {
  const options = { ...PLAIN, threads: 1, ...changes };
  const { report, finish } = await trained(options, rows);
  const { loss } = await finish('optimum');
  expect(readCurve(new Curve().add(report.fit.history).points, options, loss)).toContain(story);
});
