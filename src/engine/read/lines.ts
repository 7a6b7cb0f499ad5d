// A file's lines from some byte on, split on request by any delimiter. The layout is guessed from these.
import { InputError } from '../../core/errors';
import { MOST_COLUMNS, MOST_ROW_BYTES } from '../../core/limits';
import type { Lines, LineRecord } from '../../core/table/records';
import { NEEDS_MORE, TEXT_PADDING } from '../../kernel/codes';
import type { Kernel } from '../kernel/kernel';
import { type ByteSource, readRange } from './bytes';
import { type Fault, faultError } from './faults';
import { SplitRow } from './split-row';

const FIRST_BYTES = 1 << 17;
const MOST_BYTES = 2 * MOST_ROW_BYTES;
/** Of a wide table, fewer records are taken. */
const LEAST_RECORDS = 10;
const MOST_RECORDS = 100;
const MOST_CELLS = 200_000;
const MOST_BLANK_RECORDS = 5000;

export class FileLines implements Lines {
  /** What ended the last list of records early. */
  fault?: Fault;
  /** The bytes read so far, a character each. */
  private text = '';
  private readonly lineStarts = [0];

  constructor(
    private readonly kernel: Kernel,
    private readonly source: ByteSource,
    private readonly start: number,
  ) {}

  line(number: number): string | undefined {
    const [start, end] = [this.startOf(number), this.startOf(number + 1)];
    return start < end ? this.text.slice(start, end) : undefined;
  }

  /** Where a line starts in the source. */
  offsetOf(line: number): number {
    return this.start + this.startOf(line);
  }

  records(delimiter: string, fromLine: number, most = MOST_RECORDS): (LineRecord & SplitRow)[] {
    for (let length = FIRST_BYTES; ; length *= 4) {
      const records = this.split(delimiter, fromLine, most, length);
      const isCutShort = this.fault?.status === NEEDS_MORE && records.length < Math.min(most, LEAST_RECORDS);
      if (!isCutShort || length >= MOST_BYTES) return records;
    }
  }

  private startOf(line: number): number {
    const { lineStarts } = this;
    const lineEnd = /\r\n?|\n/g;
    while (lineStarts.length < line) {
      lineEnd.lastIndex = lineStarts[lineStarts.length - 1];
      // A CR that ends what has been read may be half of a CRLF.
      if (lineEnd.test(this.text) && lineEnd.lastIndex < this.text.length) lineStarts.push(lineEnd.lastIndex);
      else if (!this.readMore()) return this.text.length;
    }
    return lineStarts[line - 1];
  }

  private readMore(): boolean {
    const { length } = this.text;
    if (length >= MOST_BYTES) {
      const line = this.lineStarts.length;
      if (length - this.lineStarts[line - 1] > MOST_ROW_BYTES)
        throw faultError({ status: NEEDS_MORE, line, cellCount: 0 }, 0);
      throw new InputError('no-table', `no table starts in the first ${MOST_BYTES / 2 ** 20} MB, the limit.`);
    }
    if (this.start + length >= this.source.size) return false;
    this.text = readRange(this.source, this.start, 4 * length || FIRST_BYTES).toString('latin1');
    return this.text.length > length;
  }

  private split(
    delimiter: string,
    fromLine: number,
    most: number,
    length: number,
  ): (LineRecord & SplitRow)[] {
    const { kernel } = this;
    const { calls } = kernel;
    const bytes = readRange(this.source, this.offsetOf(fromLine), length);
    using arena = kernel.arena();
    const start = arena.allocate(bytes.length + 2 * TEXT_PADDING) + TEXT_PADDING;
    const end = start + bytes.copy(kernel.bytes(start, bytes.length));
    const splitter = calls.createSplitter(arena.pointer, delimiter.charCodeAt(0), MOST_COLUMNS + 1, false, 1);
    calls.feed(splitter, start, end, end, bytes.length < length, fromLine);

    this.fault = undefined;
    const records: (LineRecord & SplitRow)[] = [];
    for (let cellTotal = 0, blankCount = 0; records.length < most;) {
      if (cellTotal > MOST_CELLS && records.length >= LEAST_RECORDS) break;
      if (bytes.length < length && calls.splitterCursor(splitter) >>> 0 >= end) break;
      const line = calls.splitterLine(splitter);
      const cellCount = calls.splitRecord(splitter, 0);
      if (cellCount < 0) {
        this.fault = { status: cellCount, line: calls.splitterFaultLine(splitter), cellCount: 0 };
        break;
      }
      const boundCount = Math.min(cellCount, MOST_COLUMNS + 1) + 1;
      const bounds = kernel.view(Uint32Array, calls.splitterBounds(splitter), boundCount).slice();
      const row = new SplitRow(line, bytes, bounds, start);
      if (!row.isBlank()) records.push(Object.assign(row, { nextLine: calls.splitterLine(splitter) }));
      else if (++blankCount > MOST_BLANK_RECORDS && records.length > 0) break;
      cellTotal += cellCount;
    }
    return records;
  }
}
