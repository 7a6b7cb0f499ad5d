// The scanner's state: the text it is fed, where it has got to, and the bounds that it has found.
import { allocate, allocateZeros } from './arena';
import { LF } from './ascii';
import { MOST_NOTED, TILE_ROWS } from './codes';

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
  /** See MOST_NOTED. */
  notes: usize;

  @inline
  rowBounds(row: i32): usize {
    return this.bounds + <usize>(row * (this.columnCount + 1)) * 4;
  }
}

const BLOCK_BYTES: usize = 64;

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
  splitter.notes = allocateZeros(arena, 3 * (MOST_NOTED + 1) * 4);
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

/** Rows that repeat this text, the header's, are passed over. */
export function skipRepeats(splitter: Splitter, text: usize, length: usize): void {
  splitter.header = text;
  splitter.headerLength = length;
}

export function splitterNotes(splitter: Splitter, kind: i32): usize {
  return splitter.notes + <usize>(kind * (MOST_NOTED + 1)) * 4;
}

export function fail(splitter: Splitter, status: i32, line: i32): i32 {
  splitter.status = status;
  splitter.faultLine = line;
  return status;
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
