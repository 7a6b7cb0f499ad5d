// Names for the bytes that CSV, numbers and dates give a meaning.

export const TAB: u32 = 9;
export const LF: u32 = 10;
export const CR: u32 = 13;
export const SPACE: u32 = 32;
export const QUOTE: u32 = 34;
export const PERCENT: u32 = 37;
export const APOSTROPHE: u32 = 39;
export const OPEN: u32 = 40;
export const CLOSE: u32 = 41;
export const PLUS: u32 = 43;
export const COMMA: u32 = 44;
export const MINUS: u32 = 45;
export const POINT: u32 = 46;
export const SLASH: u32 = 47;
export const ZERO: u32 = 48;
export const COLON: u32 = 58;
export const EQUALS: u32 = 61;
export const AT: u32 = 64;

export function byteAt(pointer: usize): u32 {
  return load<u8>(pointer);
}

export function isDigit(byte: u32): bool {
  return byte - ZERO < 10;
}

export function isLetter(byte: u32): bool {
  return (byte | 32) - 97 < 26;
}

export function isBlank(byte: u32): bool {
  return byte == SPACE || byte == TAB;
}
