// Sizes past the limits are refused with their cause, and large ones within them are read.
import { expect, test } from 'vitest';
import { MOST_CLASSES, MOST_COLUMNS, MOST_ROW_BYTES } from '../../src/core/limits';
import { csv, refusal, train, trees } from './rig';

const lines = (count, lineOf) => Array.from({ length: count }, (_, i) => `${lineOf(i)}\n`).join('');

test.each([
  ['nothing', () => '', { code: 'empty' }],
  ['blank lines', () => '\n \n,,\n', { code: 'empty' }],
  ['a header alone', () => 'a,b,label\n', { code: 'empty' }],
  ['a label alone', () => `label\n${'a\nb\n'.repeat(20)}`, { code: 'no-features' }],
  [
    'a huge cell',
    () => `a,label\n1,u\n"${'x'.repeat(MOST_ROW_BYTES)}",v\n`,
    { code: 'row-too-long', line: 3 },
  ],
  ['one huge line', () => 'x'.repeat(2 * MOST_ROW_BYTES + 1), { code: 'row-too-long', line: 1 }],
  ['too many columns', () => lines(2, () => '1,'.repeat(MOST_COLUMNS) + 'u'), { code: 'too-many-columns' }],
  [
    'too many classes',
    () => `a,label\n${lines(5000, (i) => `${i % 7},k${i % (MOST_CLASSES + 1)}`)}`,
    { code: 'too-many-classes' },
  ],
])('%s is refused', async (name, content, error) => {
  expect(await refusal(content(), name === 'too many classes' ? { label: ['label'] } : {})).toMatchObject(
    error,
  );
});

test('a model with too many weights is refused', async () => {
  const rowOf = (i) => [...Array(6).fill(`v${i % 4000}`), `k${i % 999}`].join();
  const { message } = await refusal(`a,b,c,d,e,f,label\n${lines(12_000, rowOf)}`, { label: ['label'] });
  expect(message).toMatch(/weights.*limit|limit.*weights/);
});

test('a table is found under 200,000 comments', async () => {
  const report = await train('# note\n'.repeat(200_000) + csv(trees()));
  expect(report).toMatchObject({ rows: 60, layout: { header: true, skippedLines: 200_000 } });
});

test('a cell of a megabyte is read', async () => {
  const rows = trees().map((row, i) => [i === 1 ? 'long, '.repeat(200_000) : `note${i % 3}`, ...row]);
  expect((await train(rows)).rows).toBe(60);
});
