import { expect, test } from 'vitest';
import { trained } from './table';

const total = (items) => items.reduce((sum, { amount }) => sum + amount, 0);

test("a row's own cells give its probabilities, and contributions that add up to their log ratio", async () => {
  const { session, all } = await trained();
  for (const row of all.slice(0, 70)) {
    for (const second of [null, (row.predicted + 1) % 3]) {
      const { probabilities, pair, bias, columns, difference } = await session.ask(
        'explain',
        row.cells,
        null,
        second,
      );
      expect(probabilities).toEqual(row.probabilities);
      expect(pair[0]).toBe(row.predicted);
      // The kernel's probabilities are float32, from logits of up to about 20.
      expect(difference).toBeCloseTo(Math.log(probabilities[pair[0]] / probabilities[pair[1]]), 4);
      expect(bias + total(columns)).toBeCloseTo(difference, 10);
      if (second === null) expect(probabilities[pair[1]]).toBe(probabilities.toSorted((a, b) => b - a)[1]);
    }
  }
});

test('with curves, a number at the training mean contributes nothing, and the sum still holds', async () => {
  const { session, all } = await trained(undefined, { curves: 'on' });
  // No width is missing in training, so an empty one counts as the mean and raises no feature of its own.
  const cells = all[0].cells.with(1, '');
  const { probabilities, bias, columns } = await session.ask('explain', cells, 0, 1);
  // Features and probabilities are float32.
  expect(columns[1].amount).toBeCloseTo(0, 4);
  expect(bias + total(columns)).toBeCloseTo(Math.log(probabilities[0] / probabilities[1]), 4);
});

test("a text's contribution is that of its known words", async () => {
  const { session, all } = await trained();
  const { columns } = await session.ask('explain', all[0].cells.with(4, 'Dark, "smooth" zebra'), 0, 1);
  expect(columns[4].parts.map(({ name }) => name).sort()).toEqual(['dark', 'smooth']);
  expect(total(columns[4].parts)).toBeCloseTo(columns[4].amount, 10);
});

test('an edit changes the contribution of its own column alone', async () => {
  const { session, all } = await trained();
  const before = await session.ask('explain', all[0].cells, 2, 0);
  const after = await session.ask('explain', all[0].cells.with(0, '30'), 2, 0);
  expect(after.probabilities[2]).toBeGreaterThan(0.99);
  expect(after.columns.slice(1)).toEqual(before.columns.slice(1));
});

test('cells that the model cannot use are named', async () => {
  const { session } = await trained();
  const unusable = async (cells) =>
    (await session.ask('explain', cells, null, null)).columns.map(({ isUnusable }) => isUnusable);
  expect(await unusable([])).toEqual(Array(5).fill(false));
  expect(await unusable(['tall', '1', 'peat', 'soon', 'zebra'])).toEqual([true, false, true, true, true]);
});

test('a number beyond float32 never gives probabilities that are not numbers', async () => {
  const { session, all } = await trained();
  const explanation = await session.ask('explain', all[0].cells.with(0, '1e300'), null, null);
  expect(explanation?.probabilities.filter(Number.isNaN) ?? []).toEqual([]);
});
