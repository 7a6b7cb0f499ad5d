// The one CSV scanner: finds where rows and cells begin and end. It copies and converts nothing.
//
// A record of n cells is written as n + 1 pointers, its bounds: cell j is bounds[j] + 1 to bounds[j + 1],
// with its quotes and padding. Quoting is RFC 4180's, except that blanks may surround a quoted cell, and
// that a quote which cannot be enclosing anything is an ordinary character.
import { allocate, allocateZeros } from './arena';
import { byteAt, CR, isBlank, LF, QUOTE, SPACE, TAB } from './ascii';
import { NEEDS_MORE, RAGGED_ROW, TEXT_AFTER_QUOTE, TILE_ROWS, UNCLOSED_QUOTE } from './codes';

@unmanaged
export class Splitter {
  /** A space stands for runs of blanks. */
  delimiter: u32;
  columnCount: i32;
  /** Rows end in a delimiter, so one that is a cell short looks complete. */
  trailing: bool;
  /** Bounds of up to TILE_ROWS rows, columnCount + 1 each; and the line on which each row starts. */
  bounds: usize;
  lines: usize;
  cursor: usize;
  end: usize;
  /** No row that starts here or later is read. */
  stop: usize;
  endsFile: bool;
  line: i32;
  status: i32;
  faultLine: i32;
  faultCellCount: i32;
  /** See `skipRepeats`. */
  header: usize;
  headerLength: usize;
  repeats: usize;
  mostRepeats: i32;

  @inline
  rowBounds(row: i32): usize {
    return this.bounds + <usize>(row * (this.columnCount + 1)) * 4;
  }
}

const BLOCK_BYTES: usize = 64;
const BYTE_ORDER_MARK: u32 = 0xbfbbef;

export function createSplitter(
  arena: usize,
  delimiter: u32,
  columnCount: i32,
  trailing: bool,
  rowCapacity: i32,
): Splitter {
  const splitter = changetype<Splitter>(allocateZeros(arena, offsetof<Splitter>()));
  splitter.delimiter = delimiter;
  splitter.columnCount = columnCount;
  splitter.trailing = trailing;
  splitter.bounds = allocate(arena, (<usize>(rowCapacity * (columnCount + 1)) + 2 * BLOCK_BYTES) * 4);
  splitter.lines = allocate(arena, TILE_ROWS * 4);
  return splitter;
}

/** Points the splitter at text that starts with a row on `line`. Overwrites the byte at `end`. */
export function feed(
  splitter: Splitter,
  start: usize,
  stop: usize,
  end: usize,
  endsFile: bool,
  line: i32,
): void {
  splitter.cursor = start;
  splitter.stop = stop;
  splitter.end = end;
  splitter.endsFile = endsFile;
  splitter.line = line;
  splitter.status = 0;
  store<u8>(end, LF); // Every search for a line end stops here at the latest.
}

/** From now on, rows with this text are passed over. `log` is an i32 count, then the lines of up to `most` of them. */
export function skipRepeats(splitter: Splitter, text: usize, length: usize, log: usize, most: i32): void {
  splitter.header = text;
  splitter.headerLength = length;
  splitter.repeats = log;
  splitter.mostRepeats = most;
}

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

/**
 * Splits the record at the cursor into row `row` of the bounds, and moves past it. Returns its count of
 * cells, of which only the first columnCount are kept; or a negative status, leaving the cursor where it was.
 */
export function splitRecord(splitter: Splitter, row: i32): i32 {
  const delimiter = splitter.delimiter;
  const first = splitter.rowBounds(row);
  const limit = first + <usize>(splitter.columnCount + 1) * 4;
  let at = splitter.cursor;
  let line = splitter.line;
  let out = first;
  let dropped: usize = 0;
  store<u32>(out, <u32>at - 1);

  while (true) {
    const specials = inline.always(matches(at, LF, CR, QUOTE));
    let ends =
      delimiter == SPACE
        ? runStarts(at, splitter.cursor)
        : inline.always(matches(at, delimiter, delimiter, delimiter));
    ends &= (specials - 1) & ~specials;
    for (; ends; ends &= ends - 1) {
      out += 4;
      store<u32>(out, <u32>at + <u32>ctz(ends));
    }
    if (out > limit) {
      store<u32>(limit, load<u32>(out));
      dropped += out - limit;
      out = limit;
    }
    at += <usize>ctz(specials);
    if (!specials) continue;
    if (byteAt(at) != QUOTE) break;
    if (skipBlanks(splitter, load<u32>(out) + 1) != at) {
      at++;
      continue;
    }
    at = skipQuoted(splitter, at, line);
    if (!at) return splitter.status;
    line += quotedLineCount;
  }

  const next = at + (load<u16>(at) == (CR | (LF << 8)) ? 2 : 1);
  if (next > splitter.end && !splitter.endsFile) return fail(splitter, NEEDS_MORE, splitter.line);
  const endsInRun = delimiter == SPACE && out > first && skipBlanks(splitter, load<u32>(out)) == at;
  if (!endsInRun) {
    out += 4;
    store<u32>(out, <u32>at);
  }
  splitter.cursor = min(next, splitter.end);
  splitter.line = line + 1;
  return <i32>((out + dropped - first) >> 2);
}

export function splitterBounds(splitter: Splitter): usize {
  return splitter.bounds;
}
export function splitterLines(splitter: Splitter): usize {
  return splitter.lines;
}
export function splitterCursor(splitter: Splitter): usize {
  return splitter.cursor;
}
export function splitterLine(splitter: Splitter): i32 {
  return splitter.line;
}
export function splitterStatus(splitter: Splitter): i32 {
  return splitter.status;
}
export function splitterFaultLine(splitter: Splitter): i32 {
  return splitter.faultLine;
}
export function splitterFaultCellCount(splitter: Splitter): i32 {
  return splitter.faultCellCount;
}

/** Line ends inside the cell that skipQuoted last passed. */
let quotedLineCount = 0;

/** Returns the position after the quote that closes the one at `open`, or 0 after setting the status. */
function skipQuoted(splitter: Splitter, open: usize, line: i32): usize {
  quotedLineCount = 0;
  let at = open + 1;
  while (true) {
    const specials = inline.always(matches16(v128.load(at), LF, CR, QUOTE));
    at += <usize>ctz(specials | 0x10000);
    if (!specials) continue;
    if (at >= splitter.end) {
      fail(splitter, splitter.endsFile ? UNCLOSED_QUOTE : NEEDS_MORE, line);
      return 0;
    }
    const byte = byteAt(at++);
    if (byte != QUOTE) quotedLineCount += <i32>(byte == LF || byteAt(at) != LF);
    else if (byteAt(at) == QUOTE) at++;
    else break;
  }

  const following = byteAt(splitter.delimiter == SPACE ? at : skipBlanks(splitter, at));
  if (following == LF || following == CR || isDelimiter(splitter, following)) return at;
  // Text follows. That is harmless if the cell would end in the same place whatever the quotes mean.
  let harmless = quotedLineCount == 0;
  for (let inside = open; harmless && inside < at; inside++)
    harmless = !isDelimiter(splitter, byteAt(inside));
  if (harmless) return at;
  fail(splitter, TEXT_AFTER_QUOTE, line);
  return 0;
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

function fail(splitter: Splitter, status: i32, line: i32): i32 {
  splitter.status = status;
  splitter.faultLine = line;
  return status;
}

function isDelimiter(splitter: Splitter, byte: u32): bool {
  return splitter.delimiter == SPACE ? isBlank(byte) : byte == splitter.delimiter;
}

function skipBlanks(splitter: Splitter, at: usize): usize {
  while (byteAt(at) == SPACE || (byteAt(at) == TAB && splitter.delimiter != TAB)) at++;
  return at;
}

/** Holds nothing but delimiters, quotes, blanks and line ends. */
function isEmpty(splitter: Splitter, start: usize, end: usize): bool {
  for (let at = start; at < end; at++) {
    const byte = byteAt(at);
    if (byte > SPACE && byte != QUOTE && byte != splitter.delimiter) return false;
  }
  return true;
}

/** A bit for each of the 64 bytes from `at` that is the first blank after a cell. */
function runStarts(at: usize, rowStart: usize): u64 {
  const blanks = matches(at, SPACE, TAB, TAB);
  return blanks & ~((blanks << 1) | (<u64>(at == rowStart || isBlank(byteAt(at - 1)))));
}

/** A bit for each of the 64 bytes from `at` that is a, b or c. */
function matches(at: usize, a: u32, b: u32, c: u32): u64 {
  const low = inline.always(
    matches16(v128.load(at), a, b, c) | (matches16(v128.load(at, 16), a, b, c) << 16),
  );
  const high = inline.always(
    matches16(v128.load(at, 32), a, b, c) | (matches16(v128.load(at, 48), a, b, c) << 16),
  );
  return (<u64>low) | ((<u64>high) << 32);
}

function matches16(bytes: v128, a: u32, b: u32, c: u32): u32 {
  const either = v128.or(i8x16.eq(bytes, i8x16.splat(<i8>a)), i8x16.eq(bytes, i8x16.splat(<i8>b)));
  return i8x16.bitmask(v128.or(either, i8x16.eq(bytes, i8x16.splat(<i8>c))));
}
