// Where a cell stands in the text, as an editor counts.
import { expect, test } from 'vitest';
import { csv, treeRows, withSession } from './rig';

const TEXT = `\ufeff# trees\r\nnote,"größe",label\r\n😀, 1.5 ,oak\r\n"two\r\nlines",2.5,elm\r\nx,,oak\r\n${csv(treeRows().map((row) => row.slice(1)))}`;

test.each([
  ['a name', 2, 2, [1, 5, 1, 12]],
  ['a padded cell after a character of two units', 3, 2, [2, 4, 2, 7]],
  ['a cell of two lines', 4, 1, [3, 0, 4, 6]],
  ['the cell after it', 4, 2, [4, 7, 4, 10]],
  ['an empty cell', 6, 2, [5, 2, 5, 2]],
  ['a whole line', 3, undefined, [2, 0, 2, 2 ** 31 - 1]],
  ['a line that holds no row', 1, 2, [0, 0, 0, 2 ** 31 - 1]],
])('%s', async (_, line, columnNumber, [startLine, startCharacter, endLine, endCharacter]) => {
  const ranges = await withSession(TEXT, {}, (_, session) => session.locate([{ line, columnNumber }]));
  expect(ranges).toEqual([{ startLine, startCharacter, endLine, endCharacter }]);
});
