// Gives each distinct run of bytes a code, and counts how often it is met.
import { allocateZeros, copy, List, release } from './arena';
import { OVERFLOW_CODE } from './codes';

/** Holds the first 16 bytes, so that most look-ups compare one vector. */
@unmanaged
class Entry {
  head: v128;
  length: u32;
  textOffset: u32;
  count: u32;
  hash: u32;
}

const ENTRY_BYTES: usize = 32;
const MOST_TEXT_BYTES: usize = 1 << 28;

/** 16 bytes of ones, then 16 of zeros: a load at 16 − n keeps n bytes. */
const KEEP = memory.data<i64>([-1, -1, 0, 0]);

@unmanaged
export class Dictionary {
  /** Indexed by code. The first stands for every value that did not fit. */
  entries!: List;
  text!: List;
  /** Codes by hash, with linear probing; 0 is free. */
  slots: usize;
  slotMask: u32;
  size: u32;
  capacity: u32;

  static create(arena: usize, capacity: u32): Dictionary {
    const dictionary = changetype<Dictionary>(allocateZeros(arena, offsetof<Dictionary>()));
    dictionary.entries = List.create(arena);
    dictionary.text = List.create(arena);
    dictionary.capacity = capacity;
    dictionary.size = 1;
    memory.fill(dictionary.entries.append(ENTRY_BYTES), 0, ENTRY_BYTES);
    dictionary.rehash(8);
    return dictionary;
  }

  @inline
  entry(code: u32): Entry {
    return changetype<Entry>(this.entries.data + <usize>code * ENTRY_BYTES);
  }

  @inline
  intern(start: usize, length: u32): u32 {
    const head = v128.and(v128.load(start), v128.load(KEEP + 16 - <usize>min(length, 16)));
    let mixed = mix(mix(length, i64x2.extract_lane(head, 0)), i64x2.extract_lane(head, 1));
    if (length > 16) mixed = hashBytes(start + 16, length - 16, mixed);
    const hash = <u32>(mixed >> 32);
    let code: u32;
    for (let slot = hash; ; slot++) {
      const place = this.slots + <usize>(slot & this.slotMask) * 4;
      code = load<u32>(place);
      if (!code) {
        code = this.add(place, start, length, head, hash);
        break;
      }
      const entry = this.entry(code);
      if (v128.any_true(v128.xor(entry.head, head)) || entry.length != length) continue;
      if (length <= 16 || (entry.hash == hash && sameBytes(this.text.data + entry.textOffset, start, length)))
        break;
    }
    this.entry(code).count++;
    return code;
  }

  private add(place: usize, start: usize, length: u32, head: v128, hash: u32): u32 {
    if (this.size > this.capacity || this.text.size > MOST_TEXT_BYTES) return OVERFLOW_CODE;
    const entry = changetype<Entry>(this.entries.append(ENTRY_BYTES));
    entry.head = head;
    entry.length = length;
    entry.textOffset = <u32>this.text.size;
    entry.count = 0;
    entry.hash = hash;
    copy(this.text.append(length), start, length);
    store<u32>(place, this.size++);
    // Small tables stay nearly empty: a collision costs a mispredicted branch on every later look-up.
    const fullness: u32 = this.size < 2048 ? 16 : 3;
    if (this.size * fullness > this.slotMask) this.rehash((this.slotMask + 1) * 2);
    return this.size - 1;
  }

  private rehash(slotCount: u32): void {
    if (this.slots) release(this.slots);
    this.slots = allocateZeros(this.entries.arena, <usize>slotCount * 4);
    this.slotMask = slotCount - 1;
    for (let code: u32 = 1; code < this.size; code++) {
      let slot = this.entry(code).hash;
      while (load<u32>(this.slots + <usize>(slot & this.slotMask) * 4)) slot++;
      store<u32>(this.slots + <usize>(slot & this.slotMask) * 4, code);
    }
  }
}

export function hashBytes(start: usize, length: u32, seed: u64): u64 {
  let hash = seed;
  for (; length >= 8; length -= 8, start += 8) hash = mix(hash, load<u64>(start));
  return mix(hash, load<u64>(start) & ((1 << (<u64>length * 8)) - 1));
}

/** Counts the entry for overflow too. */
export function dictionarySize(dictionary: Dictionary): u32 {
  return dictionary.size;
}
export function entryStart(dictionary: Dictionary, code: u32): usize {
  return dictionary.text.data + dictionary.entry(code).textOffset;
}
export function entryLength(dictionary: Dictionary, code: u32): u32 {
  return dictionary.entry(code).length;
}
export function entryCount(dictionary: Dictionary, code: u32): u32 {
  return dictionary.entry(code).count;
}

/** A product carries low bits upwards only, so the high half is first folded into the low. */
function mix(hash: u64, word: u64): u64 {
  const both = hash ^ word;
  return (both ^ (both >> 32)) * 0x9e3779b97f4a7c15;
}

function sameBytes(a: usize, b: usize, length: u32): bool {
  const last = <usize>length - 16;
  for (let i: usize = 16; i < last; i += 16) {
    if (v128.any_true(v128.xor(v128.load(a + i), v128.load(b + i)))) return false;
  }
  return !v128.any_true(v128.xor(v128.load(a + last), v128.load(b + last)));
}
