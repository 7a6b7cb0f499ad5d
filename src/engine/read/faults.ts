// What the scanner reports when it cannot go on, and how the user is told.
import { InputError } from '../../core/errors';
import { MOST_ROW_BYTES } from '../../core/limits';
import { counted } from '../../core/wording';
import { NEEDS_MORE, RAGGED_ROW, UNCLOSED_QUOTE } from '../../kernel/codes';

/** Plain data: a shard counts lines from its own start, and only the coordinator knows where that is. */
export interface Fault {
  status: number;
  line: number;
  cellCount: number;
}

export function faultError({ status, line, cellCount }: Fault, columnCount: number): InputError {
  switch (status) {
    case RAGGED_ROW: {
      const advice =
        cellCount > columnCount
          ? 'Put quotes around any cell that holds the delimiter, or give the extra column a name in the header.'
          : 'Check for a missing delimiter.';
      return new InputError(
        'ragged-row',
        `found ${counted(cellCount, 'field')}, expected ${columnCount}. ${advice}`,
        { line },
      );
    }
    case UNCLOSED_QUOTE:
      return new InputError(
        'unclosed-quote',
        'a quote opens a cell here and is never closed. Close it, or remove it.',
        { line },
      );
    case NEEDS_MORE:
      return new InputError(
        'row-too-long',
        `this row is longer than ${MOST_ROW_BYTES / 2 ** 20} MB, the limit. Check for a quote that is never closed.`,
        { line },
      );
    default:
      return new InputError(
        'unclosed-quote',
        'a quote opens a cell here, but the next quote does not end the cell. Close the quote, and double any quote inside the cell.',
        { line },
      );
  }
}
