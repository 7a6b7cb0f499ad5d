// The first lines of a file, split on request by any delimiter, from which its layout is guessed.
import { MOST_COLUMNS, MOST_ROW_BYTES } from '../../core/limits';
import type { Head, HeadRecord } from '../../core/table/layout';
import { TEXT_PADDING } from '../../kernel/codes';
import type { Arena } from '../kernel/kernel';
import { type ByteSource, readRange } from './bytes';
import type { Fault } from './faults';
import { SplitRow } from './split-row';

const FIRST_BYTES = 1 << 17;
/** Lines that the head should hold beyond those that are skipped, and the most records taken from it. */
const LEAST_LINES = 20;
const MOST_RECORDS = 100;
const MOST_CELLS = 200_000;

export class FileHead implements Head {
  /** The last fault that ended a list of records. */
  fault?: Fault;
  private readonly bytes: Buffer;
  private readonly endsFile: boolean;
  /** Where each line starts in `bytes`, and where the last complete one ends. */
  private readonly lineStarts: number[];
  private readonly pointer: number;

  constructor(
    private readonly arena: Arena,
    source: ByteSource,
    private readonly start: number,
    skip = 0,
  ) {
    for (let length = FIRST_BYTES; ; length *= 4) {
      this.bytes = readRange(source, start, length);
      this.endsFile = this.bytes.length < length;
      this.lineStarts = [0];
      for (const { index, 0: end } of this.bytes.toString('latin1').matchAll(/\r\n?|\n/g)) {
        if (this.lineStarts.push(index + end.length) > skip + 10 * MOST_RECORDS) break;
      }
      if (this.endsFile || this.lineStarts.length > skip + LEAST_LINES || length >= 2 * MOST_ROW_BYTES) break;
    }
    if (this.endsFile && this.lineStarts.length <= skip + 10 * MOST_RECORDS)
      this.lineStarts.push(this.bytes.length);
    this.pointer = arena.allocate(this.bytes.length + 2 * TEXT_PADDING) + TEXT_PADDING;
    this.bytes.copy(arena.kernel.bytes(this.pointer, this.bytes.length));
  }

  line(number: number): string | undefined {
    const [start, end] = [this.lineStarts[number - 1], this.lineStarts[number]];
    return end === undefined
      ? undefined
      : this.bytes.toString('utf8', start, Math.min(end, start + 1000)).replace(/[\r\n]+$/, '');
  }

  /** Where a line starts in the source. */
  offsetOf(line: number): number {
    return this.start + (this.lineStarts[line - 1] ?? this.bytes.length);
  }

  get usesCrlf(): boolean {
    return this.bytes[this.lineStarts[1] - 2] === 13;
  }

  records(delimiter: string, fromLine: number): (HeadRecord & SplitRow)[] {
    const { kernel } = this.arena;
    const { calls } = kernel;
    using scratch = kernel.arena();
    const splitter = calls.createSplitter(
      scratch.pointer,
      delimiter.charCodeAt(0),
      MOST_COLUMNS + 1,
      false,
      1,
    );
    const end = this.pointer + this.bytes.length;
    calls.feed(
      splitter,
      this.pointer + this.offsetOf(fromLine) - this.start,
      end,
      end,
      this.endsFile,
      fromLine,
    );

    const records: (HeadRecord & SplitRow)[] = [];
    const isFull = (cellTotal: number) =>
      records.length >= (cellTotal > MOST_CELLS ? LEAST_LINES / 2 : MOST_RECORDS);
    for (let cellTotal = 0; !isFull(cellTotal) && calls.splitterCursor(splitter) >>> 0 < end;) {
      const line = calls.splitterLine(splitter);
      const cellCount = calls.splitRecord(splitter, 0);
      if (cellCount < 0) {
        this.fault = { status: cellCount, line: calls.splitterFaultLine(splitter), cellCount: 0 };
        break;
      }
      const bounds = kernel
        .view(Uint32Array, calls.splitterBounds(splitter), Math.min(cellCount, MOST_COLUMNS + 1) + 1)
        .slice();
      const row = new SplitRow(line, this.bytes, bounds, this.pointer);
      let first = 0;
      while (first < row.cellCount && row.cell(first) === '') first++;
      if (first < row.cellCount) records.push(Object.assign(row, { nextLine: calls.splitterLine(splitter) }));
      cellTotal += cellCount;
    }
    return records;
  }
}
