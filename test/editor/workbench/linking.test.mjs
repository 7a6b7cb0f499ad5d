// The panel and the file's own editor, and panels through hiding and reloading.
import { expect } from 'vitest';
import { test } from '../rig/fixture.mjs';
import { csv, trees } from '../rig/tables.mjs';

test('rows and lines lead to each other, and a hover gives probabilities until the text changes', async ({
  workbench,
  panel,
}) => {
  const { page } = workbench;
  const table = trees();
  await workbench.train('linked.csv', csv(table));
  await panel.finished();
  await panel.cell(9).dblclick();
  await expect.poll(() => workbench.cursor()).toMatch(/^Ln 11,/);
  await panel.grid.press('ArrowDown');
  await panel.grid.press('Enter');
  await expect.poll(() => workbench.cursor()).toMatch(/^Ln 12,/);

  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.press('ArrowUp');
  await panel.details.getByRole('heading', { name: 'Line 91' }).waitFor();
  await expect
    .poll(() => panel.grid.getByRole('row', { selected: true }).getAttribute('aria-rowindex'))
    .toBe('91');

  const row = await panel.row(89);
  const hover = page.locator('.monaco-hover:visible');
  const line = workbench.editor('linked.csv').getByText(`${table[89].height},${table[89].width}`);
  await line.hover();
  await hover.getByText('Softmax:').waitFor();
  expect(await hover.innerText()).toMatch(new RegExp(`${row['P(cedar)']}\\s[█░]+\\scedar\\s\\(actual\\)`));

  await page.keyboard.press('Escape');
  await page.keyboard.press('ControlOrMeta+Home');
  await page.keyboard.press('ArrowDown');
  await panel.details.getByRole('heading', { name: 'Line 2' }).waitFor();
  await page.keyboard.insertText('9');
  await panel.button('Train again').waitFor();
  await page.keyboard.press('ArrowDown');
  await workbench.runCommand('Show or Focus Hover');
  await panel.button('Tools').click(); // By now the cursor's move and the hover have both been answered.
  expect(await hover.count()).toBe(0);
  expect(await panel.details.getByRole('heading').innerText()).toContain('Line 2');
});

test('each file has a panel, which keeps its view when hidden and through a reload', async ({
  workbench,
  panel,
}) => {
  await workbench.train('first.csv', csv(trees(90)));
  await panel.finished();
  await panel.button('Held out').click();
  await expect.poll(() => panel.rowCount()).toBe(18);
  await panel.cell(2).click();
  const row = await panel.row(2);
  async function expectFirstView() {
    await panel.details.getByRole('heading', { name: `Line ${row.Line}` }).waitFor({ timeout: 60_000 });
    await expect.poll(() => panel.rowCount()).toBe(18);
    expect(await panel.row(2)).toEqual(row);
  }

  await workbench.train('second.csv', csv(trees(60)));
  await expect.poll(() => panel.rowCount()).toBe(60);
  await workbench.tab('Softmax: first.csv').click();
  await expectFirstView();

  await Promise.all([workbench.page.waitForEvent('load'), workbench.runCommand('Developer: Reload Window')]);
  await expectFirstView();
  await workbench.tab('Softmax: second.csv').click();
  await expect.poll(() => panel.rowCount()).toBe(60);
});
