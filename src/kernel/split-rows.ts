// Makes a table's rows of records: blank ones and repeated headers are passed over, and a ragged one is a fault.
import { byteAt, CR, LF, QUOTE, SPACE } from './ascii';
import { RAGGED_ROW } from './codes';
import { splitRecord } from './split';
import { fail, Splitter } from './splitter';

const BYTE_ORDER_MARK: u32 = 0xbfbbef;

/** Splits up to `most` rows of columnCount cells, passing over blank ones. Sets `status` if it cannot go on. */
export function splitRows(splitter: Splitter, most: i32): i32 {
  const columnCount = splitter.columnCount;
  let rowCount = 0;
  while (rowCount < most && splitter.cursor < splitter.stop) {
    const start = splitter.cursor;
    const line = splitter.line;
    const cellCount = splitRecord(splitter, rowCount);
    if (cellCount < 0) break;
    if (isEmpty(splitter, start, splitter.cursor)) continue;
    if (splitter.header && inline.always(isHeader(splitter, start))) {
      logRepeat(splitter, line);
      continue;
    }
    const lastCell = splitter.rowBounds(rowCount) + <usize>columnCount * 4;
    const ragged =
      cellCount == columnCount
        ? splitter.trailing && load<u32>(lastCell) == load<u32>(lastCell - 4) + 1
        : cellCount < columnCount || !isEmpty(splitter, load<u32>(lastCell), splitter.cursor);
    if (ragged) {
      const countsSpare = cellCount == columnCount || cellCount > columnCount + 1;
      splitter.faultCellCount = cellCount - <i32>(splitter.trailing && countsSpare);
      fail(splitter, RAGGED_ROW, line);
      break;
    }
    store<i32>(splitter.lines + <usize>rowCount * 4, line);
    rowCount++;
  }
  return rowCount;
}

function isHeader(splitter: Splitter, start: usize): bool {
  if ((load<u32>(start) & 0xffffff) == BYTE_ORDER_MARK) start += 3;
  const end = start + splitter.headerLength;
  if (byteAt(start) != byteAt(splitter.header) || end > splitter.cursor) return false;
  return (byteAt(end) == LF || byteAt(end) == CR) && !memory.compare(start, splitter.header, end - start);
}

function logRepeat(splitter: Splitter, line: i32): void {
  const count = load<i32>(splitter.repeats) + 1;
  if (count > splitter.mostRepeats) return;
  store<i32>(splitter.repeats, count);
  store<i32>(splitter.repeats + <usize>count * 4, line);
}

/** Holds nothing but delimiters, quotes, blanks and line ends. */
function isEmpty(splitter: Splitter, start: usize, end: usize): bool {
  for (let at = start; at < end; at++) {
    const byte = byteAt(at);
    if (byte > SPACE && byte != QUOTE && byte != splitter.delimiter) return false;
  }
  return true;
}
