// Makes a table's rows of records: blank ones and repeated headers are passed over, and a ragged one is a fault.
import { byteAt, COMMA, CR, LF, QUOTE, SPACE } from './ascii';
import { MOST_NOTED, NOTED_EMPTY_ROW, NOTED_HEADER, NOTED_MERGED_ROWS, RAGGED_ROW } from './codes';
import { splitRecord } from './split';
import { fail, Splitter, splitterNotes } from './splitter';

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
    if (isEmpty(splitter, start, splitter.cursor)) {
      if (cellCount > 1 || byteAt(start) == QUOTE) note(splitter, NOTED_EMPTY_ROW, line);
      continue;
    }
    if (splitter.header && inline.always(isHeader(splitter, start))) {
      note(splitter, NOTED_HEADER, line);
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
    if (splitter.line > line + 1 && isRowOnEachLine(splitter, start, cellCount))
      note(splitter, NOTED_MERGED_ROWS, line);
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

/** Two stray quotes make one record of several rows, each of which has the delimiters of a whole row. */
function isRowOnEachLine(splitter: Splitter, start: usize, cellCount: i32): bool {
  let count = 1;
  let lineCount = 0;
  for (let at = start; at < splitter.cursor; at++) {
    const byte = byteAt(at);
    count += <i32>(byte == splitter.delimiter);
    if (byte != LF && (byte != CR || byteAt(at + 1) == LF) && at + 1 < splitter.cursor) continue;
    if (count != cellCount) return false;
    count = 1;
    lineCount++;
  }
  // One comma before one line break is ordinary prose.
  return (lineCount - 1) * (cellCount - 1) > <i32>(splitter.delimiter == COMMA);
}

function note(splitter: Splitter, kind: i32, line: i32): void {
  const log = splitterNotes(splitter, kind);
  const count = load<i32>(log) + 1;
  if (count > MOST_NOTED) return;
  store<i32>(log, count);
  store<i32>(log + <usize>count * 4, line);
}

/** Holds nothing but delimiters, quotes, blanks and line ends. */
function isEmpty(splitter: Splitter, start: usize, end: usize): bool {
  for (let at = start; at < end; at++) {
    const byte = byteAt(at);
    if (byte > SPACE && byte != QUOTE && byte != splitter.delimiter) return false;
  }
  return true;
}
