// Memory with an owner: everything allocated in an arena is freed with it.

/** Heads each allocation. An arena is a ring of these, and itself the one with no payload. */
@unmanaged
class Link {
  previous!: Link;
  next!: Link;
}

/** Keeps payloads aligned for vectors. */
const LINK_BYTES: usize = 16;

export function createArena(): usize {
  const arena = changetype<Link>(heap.alloc(LINK_BYTES));
  arena.previous = arena;
  arena.next = arena;
  return changetype<usize>(arena);
}

export function freeArena(arena: usize): void {
  const head = changetype<Link>(arena);
  while (head.next != head) release(changetype<usize>(head.next) + LINK_BYTES);
  heap.free(arena);
}

/** The bytes are not cleared. */
export function allocate(arena: usize, byteCount: usize): usize {
  const head = changetype<Link>(arena);
  const link = changetype<Link>(heap.alloc(LINK_BYTES + byteCount));
  link.previous = head;
  link.next = head.next;
  head.next.previous = link;
  head.next = link;
  return changetype<usize>(link) + LINK_BYTES;
}

export function allocateZeros(arena: usize, byteCount: usize): usize {
  const pointer = allocate(arena, byteCount + 15);
  clear(pointer, byteCount);
  return pointer;
}

/** Zeroes whole vectors. `memory.fill` is several times slower on shared memory. */
export function clear(pointer: usize, byteCount: usize): void {
  for (let at: usize = 0; at < byteCount; at += 16) v128.store(pointer + at, i32x4.splat(0));
}

/** Copies whole vectors, so up to 15 bytes more than asked. */
export function copy(to: usize, from: usize, byteCount: usize): void {
  for (let at: usize = 0; at < byteCount; at += 16) v128.store(to + at, v128.load(from + at));
}

export function release(pointer: usize): void {
  const link = changetype<Link>(pointer - LINK_BYTES);
  link.previous.next = link.next;
  link.next.previous = link.previous;
  heap.free(changetype<usize>(link));
}

/** Bytes that grow at the end, and may move when they do. */
@unmanaged
export class List {
  arena: usize;
  data: usize;
  size: usize;
  capacity: usize;

  static create(arena: usize): List {
    const list = changetype<List>(allocateZeros(arena, offsetof<List>()));
    list.arena = arena;
    return list;
  }

  /** Makes room for `byteCount` more bytes, and a vector's worth beyond. Returns where they go. */
  @inline
  reserve(byteCount: usize): usize {
    if (this.size + byteCount + 16 > this.capacity) this.grow(this.size + byteCount + 16);
    return this.data + this.size;
  }

  @inline
  append(byteCount: usize): usize {
    const pointer = this.reserve(byteCount);
    this.size += byteCount;
    return pointer;
  }

  private grow(needed: usize): void {
    this.capacity = max(needed, this.capacity * 2);
    const data = allocate(this.arena, this.capacity);
    copy(data, this.data, this.size);
    if (this.data) release(this.data);
    this.data = data;
  }
}
