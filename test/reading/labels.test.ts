// How labels become classes, and which column is guessed to be the label.
import { expect, test } from 'vitest';
import { CLASSES, codesOf, refusal, train, treeRows } from './rig';

const labelled = (labels) => [
  ['x', 'z', 'label'],
  ...treeRows().map(([a, b], i) => [a, b, labels[i % labels.length]]),
];

test.each([
  [['>50K', '>50K', '>50K.', '.'], ['.', '>50K'], 0, ['merged-labels']],
  [['C', 'C++', 'C#'], ['C', 'C#', 'C++'], 0, []],
  [['Oak', 'Oak', ' oak ', 'elm'], ['elm', 'Oak'], 0, ['merged-labels']],
  [['é', 'é', 'e\u0301', 'o'], ['o', 'é'], 0, ['merged-labels']],
  [['1', '1.0', '10', '2'], ['1', '2', '10'], 0, ['merged-labels']],
  [['1.0', '2.0', '2.5'], ['1', '2', '2.5'], 0, []],
  [['1', '1.0', 'x'], ['1', '1.0', 'x'], 0, []],
  [['01', '02'], ['01', '02'], 0, []],
  [['NA', 'None', 'null', ''], ['NA', 'None', 'null'], 15, []],
  [['0', '1', 'NA', '?'], ['0', '1'], 30, []],
])('the labels %j are the classes %j', async (labels, classes, unlabelled, codes) => {
  const report = await train(labelled(labels));
  expect([report.classes, report.unlabelled, codesOf(report)]).toEqual([classes, unlabelled, codes]);
});

test('a rare class is trained on, and its lines are given', async () => {
  const report = await train([...labelled(['a', 'b']), ['1', '2', 'c']], { test: 0.2 });
  expect(report).toMatchObject({ classes: ['a', 'b', 'c'], findings: [{ code: 'rare-class', lines: [62] }] });
});

test.each([
  ['one class', labelled(['Oak', 'oak']), 'label', /class "oak"/i],
  ['no labels', labelled(['']), 'label', /no rows have a label/],
  ['a measurement', labelled(['a', 'b']), 'x', /continuous.*Likelier labels: "label"/],
  ['an unknown column', labelled(['a', 'b']), 'y', /no column "y".*"x", "z" and "label"/],
])('%s is refused', async (_, rows, label, message) => {
  expect((await refusal(rows, { label: [label] })).message).toMatch(message);
});

const CELLS = {
  real: (row, _, j) => (Number(row[0]) * (j + 1) + Number(row[2]) ** (j / 4)).toFixed(3),
  word: (row) => row[3],
  code: (row) => CLASSES.indexOf(row[3]),
  colour: (_, i) => ['red', 'green'][i % 2],
  flag: (_, i) => Number(i % 5 < 2),
  age: (_, i) => 20 + ((i * 7) % 45),
  same: () => 'north',
  ...Object.fromEntries(CLASSES.map((name) => [name, (row) => Number(row[3] === name)])),
};

test.each([
  ['a telling name', { Outcome: 'code', a: 'real', b: 'colour' }, ['Outcome'], false],
  ['a name that ends in one', { a: 'real', is_fraud: 'flag', b: 'colour' }, ['is_fraud'], false],
  ['the surer of two names', { target: 'flag', a: 'real', class: 'word' }, ['target'], false],
  ['one-hot columns', { a: 'real', b: 'flag', ash: 'ash', elm: 'elm', oak: 'oak' }, CLASSES, false],
  ['the only words', { a: 'word', b: 'real', c: 'flag' }, ['a'], false],
  ['the last that looks like classes', { a: 'colour', b: 'word', c: 'real' }, ['b'], true],
  ['codes rather than ages', { a: 'real', b: 'code', c: 'age' }, ['b'], true],
  ['no coordinate', { x: 'real', y: 'age', c: 'word' }, ['c'], false],
  ['no constant', { a: 'real', b: 'code', c: 'same' }, ['b'], true],
])('the guess takes %s', async (_, kinds, columns, weak) => {
  const rows = treeRows(120).map((row, i) =>
    Object.values(kinds).map((kind, j) => String(CELLS[kind](row, i, j))),
  );
  for (const threads of 'c' in kinds && kinds.c === 'same' ? [1, 2] : [1]) {
    expect((await train([Object.keys(kinds), ...rows], { threads })).labelGuess).toMatchObject({
      columns,
      weak,
    });
  }
});

test('a row with two ones is refused as a one-hot label', async () => {
  const error = await refusal('x,a,b\n1.5,1,0\n2.5,0,1\n3.5,1,1\n', { label: ['a', 'b'] });
  expect(error).toMatchObject({ code: 'not-one-hot', line: 4 });
});
