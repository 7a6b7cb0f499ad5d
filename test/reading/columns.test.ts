// Which kind each column is read as, and which columns are left out.
import { describe, expect, test } from 'vitest';
import { CLASSES, codesOf, csv, expectSameFit, train, withColumn } from './rig';

const pad = (value, length = 2) => String(value).padStart(length, '0');
const scatter = (i) => (i * 37) % 101;
const pick = (items) => (i) => items[scatter(i) % items.length];
const isoDay = (i) => new Date(Date.UTC(2024, 0, 1 + i)).toISOString().slice(0, 10);
const dayFirst = (i) => isoDay(i).split('-').reverse().join('/');
const WORDS = 'the leaves were dry and some bark had come off near its roots'.split(' ');
const sentence = (i) =>
  [1, 2, 3, 5, 7, 11, 13].map((step) => WORDS[scatter(i * step + step) % WORDS.length]).join(' ');

/** Each case: what the first column is, its name, its cells, then its kind and the findings that it earns. */
function check(cases) {
  test.each(cases)('%s', async (_, name, cellOf, kind, ...codes) => {
    const report = await train(withColumn(name, cellOf));
    const isLeftOut = codes.some((code) => /-column|-leak/.test(code));
    expect(report.columns[0]).toMatchObject({ kind, role: isLeftOut ? 'ignored' : 'feature' });
    expect(report.findings.map(({ code, column }) => [code, column])).toEqual(
      codes.map((code) => [code, name || 'column 1']),
    );
  });
}

describe('kinds', () =>
  check([
    ['money', 'price', (i) => `$${1 + scatter(i)},${pad(scatter(i + 1), 3)}.50`, 'number'],
    [
      'numbers with every spelling of missing',
      'x',
      (i) => ['', 'NA', 'N/A', '?', 'nan', 'NULL', '#N/A'][i] ?? i / 7,
      'number',
    ],
    ['a stray word', 'x', (i) => (i === 9 ? 'pending' : i / 7), 'number', 'bad-number'],
    ['an infinity', 'x', (i) => (i === 9 ? '-inf' : i / 7), 'number', 'bad-number'],
    ['one word in a third of the rows', 'x', (i) => (i % 3 ? i / 7 : 'unknown'), 'number', 'bad-number'],
    ['one padded count', 'x', (i) => (i === 9 ? '07' : scatter(i) ** 2), 'number'],
    ['digits mixed with a word', 'children', pick(['1', '2', '3', 'more']), 'category'],
    ['codes with leading zeros', 'area', pick(['01', '02', '10', '11']), 'category'],
    ['digits named as a code', 'Zip Code', pick(['10001', '94110', '60601']), 'category'],
    ['a code that passed through floats', 'postcode', pick(['10001.0', '94110.0', '']), 'category'],
    ['lines of code', 'lines_of_code', (i) => scatter(i) % 20, 'number'],
    ['names of several words', 'city', pick(['New York', 'Rio de Janeiro', 'Oslo']), 'category'],
    ['sentences', 'note', sentence, 'text'],
    [
      'lists of codes',
      'errors',
      (i) => [1, 2, 3, 5, 7, 11, 13].map((j) => `E${(i * j) % 67}`).join(' '),
      'text',
    ],
    [
      'sentences without spaces',
      'note',
      (i) => `今日は${'山川森海空雨雪風'[i % 8]}の近くで${'松竹梅桜杉桃栗柿'[i >> 3]}の木を見ました`,
      'text',
    ],
    ['a date for each row', 'day', isoDay, 'date'],
    ['dates as eight digits', 'date', (i) => isoDay(i).replaceAll('-', ''), 'date'],
    ['day-first dates', 'seen', dayFirst, 'date'],
    [
      'dates with two readings',
      'seen',
      (i) => `${1 + (i % 12)}/${1 + (i % 7)}/2024`,
      'date',
      'ambiguous-date',
    ],
    ['a stray among dates', 'seen', (i) => (i === 9 ? '2024-02-30' : isoDay(i)), 'date', 'bad-date'],
  ]));

describe('ids', () =>
  check([
    ['a count of the rows', 'n', (i) => i + 1, 'number', 'id-column'],
    ['a nameless count', '', (i) => i, 'number', 'id-column'],
    ['a shuffled count', 'n', (i) => 1000 + ((i * 7) % 60), 'number', 'id-column'],
    ['a count with gaps', 'n', (i) => 3 * i + (i % 2), 'number', 'id-column'],
    ['scattered numbers named as an id', 'CustomerID', (i) => 7919 * scatter(i), 'number', 'id-column'],
    ['the same, in one word', 'customerid', (i) => 7919 * scatter(i), 'number', 'id-column'],
    ['a prefixed count', 'ref', (i) => `ORD-${1000 + scatter(i)}`, 'category', 'id-column'],
    ['a prefix and a space', 'ref', (i) => `Order ${i}`, 'category', 'id-column'],
    ['a padded count', 'ref', (i) => pad(i, 4), 'category', 'id-column'],
    ['addresses', 'email', (i) => `user${i}@example.com`, 'category', 'id-column'],
    ['not distinct measurements', 'income', (i) => 7919 * scatter(i), 'number'],
    ['not an index of prices', 'price index', (i) => 100 + 3 * scatter(i), 'number'],
    ['not one year after another', 'year', (i) => 1960 + i, 'number'],
  ]));

describe('constants and leaks', () =>
  check([
    ['one number', 'gain', () => 1.5, 'number', 'constant-column'],
    ['one word in two spellings', 'site', pick(['North', 'north ']), 'category', 'constant-column'],
    ['a named empty column', 'notes', () => '', 'number', 'constant-column'],
    ['the label in capitals', 'copy', (_, species) => species.toUpperCase(), 'category', 'label-leak'],
    ['the label as codes', 'k', (_, species) => CLASSES.indexOf(species), 'number', 'label-leak'],
    [
      'the label as sentences',
      'about',
      (_, species) => `this one is surely an ${species} by its bark`,
      'category',
      'label-leak',
    ],
    [
      'a date for one class alone',
      'felled',
      (i, species) => (species === 'elm' ? isoDay(i) : ''),
      'date',
      'label-leak',
    ],
    [
      'a text for one class alone',
      'why',
      (i, species) => (species === 'elm' ? sentence(i) : ''),
      'text',
      'label-leak',
    ],
  ]));

test('numbers with units are not called ids', async () => {
  const { findings } = await train(withColumn('load', (i) => `${scatter(i)}.5 kg`));
  expect(findings[0].message).toContain('units');
});

test('a chosen kind brings a column back', async () => {
  const report = await train(
    withColumn('n', (i) => i),
    { kinds: [{ column: 'n', kind: 'number' }] },
  );
  expect([report.columns[0].role, report.findings]).toEqual(['feature', []]);
});

test('a column that merely predicts the label is kept, and the verdict names it', async () => {
  const report = await train(withColumn('score', (i, species) => 10 * CLASSES.indexOf(species) + i / 100));
  expect(report.columns[0].role).toBe('feature');
  expect(report.verdict).toContain('"score"');
});

test.each([
  [
    'case, spacing and Unicode form',
    pick(['Zürich', 'Oslo']),
    (i) =>
      [
        [' ZÜRICH', 'oslo'],
        ['Zu\u0308rich', 'Oslo\0'],
      ][i % 2][scatter(i) % 2],
  ],
  ['spellings of missing', pick(['a', '']), (i) => ['a', ['', 'NA', '?'][i % 3]][scatter(i) % 2]],
  ['a factor of 1e200', (i) => scatter(i) / 8, (i) => `${scatter(i) / 8}e200`],
  ['an offset of 1e15', (i) => scatter(i) % 50, (i) => 1e15 + (scatter(i) % 50)],
  ['the order of day and month', isoDay, dayFirst],
])('%s change nothing', async (_, plain, other) => {
  expectSameFit(await train(withColumn('x', other)), await train(withColumn('x', plain)));
});

test('an unreadable cell is reported on its physical line', async () => {
  const text = `# trees\n\n${csv(withColumn('x', (i) => ([0, 40].includes(i) ? 'oops' : i / 7)))}`;
  expect((await train(text)).findings).toMatchObject([{ code: 'bad-number', lines: [4, 44] }]);
});

describe('what the sample does not show', () => {
  const COUNT = 6000;
  const isLate = (i) => i >= COUNT - 40;
  const long = (cellOf, delimiter?) => csv(withColumn('x', cellOf, COUNT), delimiter);
  const earlyDay = (i) => (isLate(i) ? 12 + (i % 15) : i % 12);

  test.each([
    ['a late decimal comma', (i) => scatter(i) + (isLate(i) ? 0.5 : 0), (cell) => cell.replace('.', ',')],
    [
      'a late day past the twelfth',
      (i) => isoDay(earlyDay(i)),
      (cell) => cell.split('-').reverse().join('/'),
    ],
    [
      'dates only at the end',
      (i) => (isLate(i) ? isoDay(i % 28) : ''),
      (cell) => cell.split('-').reverse().join('/'),
    ],
    [
      'a late huge number',
      (i) => (isLate(i) ? 1e40 : i % 50),
      (cell) => (cell === '1e+40' ? `1${'0'.repeat(40)}` : cell),
    ],
  ])('%s', async (_, plain, respell) => {
    const report = await train(long((i) => respell(String(plain(i))), '\t'));
    expectSameFit(report, await train(long(plain)));
    expect(codesOf(report)).toEqual([]);
  });

  test.each([
    ['words only at the end', (i) => (isLate(i) ? pick(['red', 'green'])(i) : ''), 'category'],
    ['numbers that give way to words', (i) => (i > COUNT * 0.8 ? `w${i % 9}` : i % 9), 'category'],
    ['codes whose zeros come late', (i) => (isLate(i) ? '02134' : 10_000 + (i % 9)), 'category'],
    ['two decimal marks in one column', (i) => `${scatter(i)}${i > COUNT * 0.8 ? ',' : '.'}5`, 'number'],
  ])('%s', async (_, cellOf, kind) => {
    expect((await train(long(cellOf))).columns[0]).toMatchObject({ kind, role: 'feature' });
  });
});
