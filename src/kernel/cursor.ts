// A reading position within one cell, shared by the number and date parsers.
import { byteAt, isDigit, QUOTE, SPACE, ZERO } from './ascii';

export let at: usize = 0;
let end: usize = 0;

/** The SAW_ flags raised since they were last taken. */
let seen = 0;

export function note(flags: i32): void {
  seen |= flags;
}

export function takeSeen(): i32 {
  const flags = seen;
  seen = 0;
  return flags;
}

/** Starts reading a cell, inside its padding and quotes. */
export function begin(cellStart: usize, cellEnd: usize): void {
  at = cellStart;
  end = cellEnd;
  while (at < end && byteAt(end - 1) <= SPACE) end--;
  skipSpaces();
  if (end - at >= 2 && byteAt(at) == QUOTE && byteAt(end - 1) == QUOTE) {
    at++;
    end--;
    skipSpaces();
  }
  if (peek() == 0xef) narrow();
}

const NARROW_BYTES = 128;
const NARROWED = memory.data(NARROW_BYTES);

/** Goes on in a copy of the cell in which the full-width forms of East Asian keyboards are ASCII. */
function narrow(): void {
  if (end - at > <usize>NARROW_BYTES) return;
  let out = NARROWED;
  for (; at < end; out++) {
    // U+FF01 to U+FF3F are "!" to "_".
    const isWide = peek() == 0xef && peek(1) == 0xbc;
    store<u8>(out, isWide ? peek(2) - 0x60 : peek());
    at += isWide ? 3 : 1;
  }
  at = NARROWED;
  end = out;
}

/** True if nothing but spaces is left. */
export function finish(): bool {
  skipSpaces();
  return at >= end;
}

export function moveTo(position: usize): void {
  at = position;
}

/** The byte `ahead` of the position, or 0 beyond the cell. */
export function peek(ahead: usize = 0): u32 {
  return at + ahead < end ? byteAt(at + ahead) : 0;
}

export function take(byte: u32): bool {
  if (peek() != byte) return false;
  at++;
  return true;
}

/** Takes one digit, or returns −1. */
export function takeDigit(): i32 {
  return isDigit(peek()) ? byteAt(at++) - ZERO : -1;
}

/** Takes one space of any kind: plain, no-break, thin or narrow. */
export function takeSpace(): bool {
  const byte = peek();
  if (byte > SPACE) return byte >= 0xc2 && takeWord('\u00a0 \u202f \u2009') >= 0;
  return byte != 0 && take(byte);
}

export function skipSpaces(): void {
  while (takeSpace());
}

/**
 * Takes the first of the lower-case `words` that comes next, in either ASCII case. Spaces part the words,
 * and bars part them into groups. Returns the index of the word's group, or −1.
 */
export function takeWord(words: string): i32 {
  const start = at;
  let group = 0;
  let matching = true;
  for (let i = 0; i <= words.length; i++) {
    const unit: u32 = i < words.length ? words.charCodeAt(i) : SPACE;
    if (unit == SPACE || unit == BAR) {
      if (matching) return group;
      group += <i32>(unit == BAR);
      matching = true;
      at = start;
    } else if (matching) {
      matching = takeCharacter() == unit;
    }
  }
  return -1;
}

const BAR: u32 = 124;

/** Decodes a UTF-8 character of up to three bytes, and lowers ASCII capitals. */
function takeCharacter(): u32 {
  const lead = peek();
  const length: usize = lead < 0xc0 ? 1 : lead < 0xe0 ? 2 : 3;
  let character = length == 1 ? (lead - 65 < 26 ? lead | 32 : lead) : lead & (0x7f >> (<u32>length));
  for (let i: usize = 1; i < length; i++) character = (character << 6) | (peek(i) & 0x3f);
  at += length;
  return character;
}
