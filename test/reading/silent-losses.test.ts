// Files in which rows, columns or magnitudes could be lost without a word.
import { expect, test } from 'vitest';
import { codesOf, csv, expectSameProbabilities, predict, train, trees, withColumn } from './rig';

const findingOf = ({ findings }, code) => findings.find((finding) => finding.code === code);
const kindOf = ({ columns }) => columns[0].kind;

test.each([1, 3])(
  'two stray quotes that join rows are reported with their line, on %i threads',
  async (threads) => {
    const lines = csv(withColumn('note', (i) => ['nail', 'screw'][i % 2])).split('\n');
    lines[40] = lines[40].replace(/^\w+/, '"big nail');
    lines[43] = lines[43].replace(/^\w+/, 'nail 5"');
    expect(findingOf(await train(lines.join('\n'), { threads }), 'merged-rows').lines).toEqual([41]);
  },
);

test('an ordinary line break in a cell is no finding', async () => {
  const report = await train(withColumn('note', (i) => ['one,\ntwo', 'three'][i % 2]));
  expect(codesOf(report)).not.toContain('merged-rows');
});

test('a comma before a line break in the only text column is no finding', async () => {
  const rows = trees().map((row, i) => [i === 9 ? 'hello,\nthere' : row[0], row[3]]);
  expect(codesOf(await train(rows))).not.toContain('merged-rows');
});

test('the verdict counts the rows that have no label', async () => {
  const { verdict } = await train(trees().map((row, i) => (i === 4 || i === 7 ? row.with(3, '') : row)));
  expect(verdict).toContain('2 rows have no label');
});

test('an empty row, which gets no prediction, is reported by predict alone', async () => {
  const rows = trees().toSpliced(5, 0, ['', '', '', '']);
  const report = await train(rows);
  expect(codesOf(report)).not.toContain('skipped-lines');
  expect(findingOf(await predict(report.model, rows), 'skipped-lines').lines).toEqual([6]);
});

test.each([',', '\t'])(
  'large counts with thousands commas are read at predict as in training, between %j',
  async (delimiter) => {
    const views = (i) => (i % 10 === 0 ? 3000 + i : 10 + i);
    const plain = withColumn('views', views).map((row) => row.toSpliced(1, 3));
    const grouped = csv(
      plain.map(([count, label]) => [count.replace(/^(\d)(\d{3})$/, '$1,$2'), label]),
      delimiter,
    );
    const { model } = await train(grouped, { kinds: [{ column: 'views', kind: 'number' }] });
    expectSameProbabilities(await predict(model, grouped), await predict(model, plain));
  },
);

test('thousands of levels with equal counts each keep their weight', async () => {
  const rows = Array.from({ length: 18_000 }, (_, i) => [`store ${i % 6000}`, String(i % 2)]);
  const { model, metrics } = await train([['store', 'label'], ...rows]);
  expect([model.columns[0].encoding.levels.length, metrics.train.accuracy]).toEqual([6000, 1]);
});

test('measurements stay numbers where most cells hold one word', async () => {
  const report = await train(withColumn('lead', (i) => (i % 5 < 3 ? 'ND' : i / 7), 200));
  expect([kindOf(report), findingOf(report, 'bad-number').column]).toEqual(['number', 'lead']);
});

test('a label that could have thousands or decimals keeps its name', async () => {
  const { classes } = await train(
    withColumn('label', (i) => ['1', '1,000', '10,000'][i % 3]),
    { label: ['label'] },
  );
  expect(classes).toEqual(['1', '1,000', '10,000']);
});

test('a first sentence is not taken for a header', async () => {
  const rows = Array.from({ length: 30 }, (_, i) => [
    i === 0 ? 'spam' : ['ham', 'eggs'][i % 2],
    `we will meet at gate ${i}`,
  ]);
  expect(await train(csv(rows, '\t'))).toMatchObject({ rows: 30, layout: { header: false } });
});

test('a code written as a float is the same level', async () => {
  const codes = (suffix) => withColumn('postcode', (i) => `${100 + (i % 3)}${suffix}`);
  const { model } = await train(codes(''));
  expectSameProbabilities(await predict(model, codes('.0')), await predict(model, codes('')));
});

test("a zone's name may follow its offset", async () => {
  expect(
    kindOf(await train(withColumn('at', (i) => `2024-03-${10 + (i % 20)} 10:${10 + (i % 49)}:00 +0100 CET`))),
  ).toBe('date');
});

test('the largest float in any one row leaves the scores finite', async () => {
  for (const row of [0, 1, 2, 3, 4, 5]) {
    const { metrics, model } = await train(
      withColumn('level', (i) => (i === row ? Number.MAX_VALUE : i / 7)),
      { test: 0.5 },
    );
    expect(
      [metrics.train.logLoss, metrics.test.logLoss, model.columns[0].encoding.scale].every(Number.isFinite),
    ).toBe(true);
  }
});

test('a column that the chosen decimal mark makes unreadable is not called empty', async () => {
  const rows = withColumn('yield', (i) => `${i % 7},5`);
  const report = await train(rows, { decimal: '.' });
  expect(findingOf(report, 'constant-column').message).toContain('no cell in it can be read as a number');
});

test("a spreadsheet's day numbers are reported under a date's name, and no other", async () => {
  const codesUnder = async (name) => codesOf(await train(withColumn(name, (i) => 45_000 + ((i * 37) % 50))));
  expect(await codesUnder('order_date')).toContain('ambiguous-date');
  expect(await codesUnder('salary')).not.toContain('ambiguous-date');
});

test('measurements that a unit makes a category are reported, and a few sizes are not', async () => {
  const codesWith = async (count) => codesOf(await train(withColumn('rain', (i) => `${i % count}.5 mm`)));
  expect(await codesWith(20)).toContain('units-in-cells');
  expect(await codesWith(4)).not.toContain('units-in-cells');
});
