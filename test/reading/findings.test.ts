// Findings about the table as a whole appear when they mean something, and not otherwise.
import { expect, test } from 'vitest';
import { CLASSES, codesOf, csv, HEADER, train, treeRows, trees, withColumn } from './rig';

const ROWS = treeRows();
/** The class follows from the difference of two columns, and from neither alone. */
const parted = (count) => [
  ['a', 'b', 'label'],
  ...treeRows(count).map(([a], i) => [a, (Number(a) + (i % 2 ? 2 : -2)).toFixed(2), i % 2 ? 'up' : 'down']),
];
const wide = ROWS.slice(0, 30).map((row, i) => [
  ...treeRows(1500)
    .slice(40 * i, 40 * i + 40)
    .map(([a]) => a),
  row[3],
]);
const answers = ROWS.map((row, i) => [`${i % 2}`, ['red', 'green', 'blue'][i % 3], row[3]]);
const thousands = withColumn('x', (i) => `${1 + (i % 9)},${100 + i * 7}`).map(([x, , , , species]) => [
  x,
  species,
]);

test.each([
  ['a clean table', trees(), []],
  ['copied rows', [...trees(), ...ROWS.slice(0, 10)], ['duplicate-rows']],
  ['a single twin', [...trees(), ROWS[0]], []],
  ['twins among a few coarse answers', [['a', 'b', 'label'], ...answers], []],
  ['one measurement in two units', withColumn('feet', (i) => (ROWS[i][0] * 3.281).toFixed(3)), ['collinear']],
  ['separable classes', parted(60), ['separable']],
  ['separable classes in a tiny table', parted(8), []],
  ['separable classes in a wide table', wide, []],
  ['separators with two readings', thousands, ['ambiguous-number']],
])('%s', async (_, rows, codes) => {
  expect(codesOf(await train(rows))).toEqual(codes);
});

test('copied rows are given by their lines', async () => {
  const { findings } = await train([...trees(), ...ROWS.slice(0, 3)]);
  expect(findings[0].lines).toEqual([62, 63, 64]);
});

test('a given decimal mark settles the doubt', async () => {
  expect(codesOf(await train(csv(thousands), { decimal: ',' }))).toEqual([]);
});

test('many constant columns share one finding', async () => {
  const report = await train([['a', 'b', 'c', ...HEADER], ...ROWS.map((row) => ['0', '0', '0', ...row])]);
  expect(report).toMatchObject({
    classes: CLASSES,
    findings: [{ message: expect.stringContaining('3 columns') }],
  });
});
