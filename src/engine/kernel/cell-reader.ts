// Lends the kernel's number and date parsers to the logic that works on strings.
import type { CellReader } from '../../core/table/cells';
import { TEXT_PADDING } from '../../kernel/codes';
import type { Kernel } from './kernel';

/** No number or date is longer. */
const MOST_LENGTH = 400;

export function createCellReader(kernel: Kernel): CellReader {
  const start = kernel.arena().allocate(3 * MOST_LENGTH + 2 * TEXT_PADDING) + TEXT_PADDING;
  const bytes = kernel.bytes(start, 3 * MOST_LENGTH);
  const endOf = (text: string) => (text.length > MOST_LENGTH ? start : start + bytes.write(text));
  return {
    number: (text, mark) => kernel.calls.readNumber(start, endOf(text), mark.charCodeAt(0)),
    date: (text, order) => kernel.calls.readDate(start, endOf(text), order === 'day-first'),
  };
}
