// Finds where a cell stands in the text, for an editor to underline.
import type { CellRange, Place } from '../../protocol/engine';
import type { SplitRow } from '../read/split-row';

/** Editors cut a range at the end of its line. */
const END_OF_LINE = 2 ** 31 - 1;

/** `row` is the record that starts on the place's line, if it is known. */
export function locateCell({ line, columnNumber }: Place, row: SplitRow | undefined): CellRange {
  if (!row || columnNumber === undefined || columnNumber > row.cellCount) {
    return { startLine: line - 1, startCharacter: 0, endLine: line - 1, endCharacter: END_OF_LINE };
  }
  const throughCell = row.raw(0, columnNumber);
  const cell = row.raw(columnNumber - 1, columnNumber);
  const positionAfter = (text: string) => {
    const lines = text.split(/\r\n?|\n/);
    return [line - 2 + lines.length, lines[lines.length - 1].length];
  };
  const [startLine, startCharacter] = positionAfter(
    throughCell.slice(0, throughCell.length - cell.trimStart().length),
  );
  const [endLine, endCharacter] = positionAfter(cell.trim() ? throughCell.trimEnd() : throughCell);
  return { startLine, startCharacter, endLine, endCharacter };
}
