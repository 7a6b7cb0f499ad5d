// The one CSV scanner: finds where rows and cells begin and end. It copies and converts nothing.
//
// A record of n cells is written as n + 1 pointers, its bounds: cell j is bounds[j] + 1 to bounds[j + 1],
// with its quotes and padding. Quoting is RFC 4180's, except that blanks may surround a quoted cell, and
// that a quote which cannot be enclosing anything is an ordinary character.
import { byteAt, CR, isBlank, LF, QUOTE, SPACE, TAB } from './ascii';
import { NEEDS_MORE, TEXT_AFTER_QUOTE, UNCLOSED_QUOTE } from './codes';
import { fail, Splitter } from './splitter';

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

function isDelimiter(splitter: Splitter, byte: u32): bool {
  return splitter.delimiter == SPACE ? isBlank(byte) : byte == splitter.delimiter;
}

function skipBlanks(splitter: Splitter, at: usize): usize {
  while (byteAt(at) == SPACE || (byteAt(at) == TAB && splitter.delimiter != TAB)) at++;
  return at;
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
