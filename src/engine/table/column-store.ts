// Scans columns into the shards, and keeps track of which are resident and what was found in them.
import { type ColumnFacts, mergeFacts, type StoredColumn } from '../../core/table/storage';
import { faultError } from '../read/faults';
import type { RowRange } from '../read/row-reader';
import type { Survey } from '../read/survey';
import type { ShardPool } from '../shard/pool';
import type { ScanRequest, ScanResult } from '../shard/scan';
import { type ColumnKey, keyOf } from '../shard/shard';
import { RowIndex } from './row-index';

export interface Resident extends StoredColumn {
  facts: ColumnFacts;
  /** For each shard, how many odd values it lists in `facts.odd`. */
  oddCounts: number[];
}

/** About this many rows are hashed in the search for duplicates. */
const HASHED_ROWS = 16_384;

export class ColumnStore {
  private readonly residents = new Map<string, Resident>();

  private constructor(
    readonly survey: Survey,
    readonly pool: ShardPool,
    readonly index: RowIndex,
    private readonly ranges: RowRange[],
  ) {}

  /** The first scan, which also settles where each shard's rows begin. */
  static async open(survey: Survey, pool: ShardPool, columns: StoredColumn[]): Promise<ColumnStore> {
    const ranges = survey.cut(pool.shards.length);
    const hashOneIn = 2 ** Math.max(0, Math.round(Math.log2(survey.estimatedRowCount / HASHED_ROWS)));
    const request = (range: RowRange) => ({ ...requestFor(survey, range, columns), hashOneIn });
    const scans = await pool.each((shard, i) => shard.scan(request(ranges[i])));
    const lineShifts = [0];
    for (const [i, shard] of pool.shards.entries()) {
      if (i > 0) {
        const { end } = scans[i - 1];
        lineShifts.push(lineShifts[i - 1] + end.line);
        // The guessed start was inside a quoted cell.
        if (end.offset !== ranges[i].start)
          scans[i] = await shard.scan(request(Object.assign(ranges[i], { start: end.offset })));
      }
      survey.source.assertUnchanged();
      const { fault } = scans[i];
      if (fault) throw faultError({ ...fault, line: fault.line + lineShifts[i] }, survey.layout.columnCount);
    }
    const store = new ColumnStore(survey, pool, new RowIndex(survey, scans, lineShifts, hashOneIn), ranges);
    store.record(columns, scans);
    return store;
  }

  find(key: ColumnKey): Resident | undefined {
    return this.residents.get(keyOf(key));
  }

  get(key: ColumnKey): Resident {
    const resident = this.find(key);
    if (!resident) throw new Error(`Column ${keyOf(key)} is not resident.`);
    return resident;
  }

  /** Reads the source again, for these columns alone. */
  async scan(columns: StoredColumn[]): Promise<void> {
    if (columns.length === 0) return;
    for (const column of columns) this.residents.delete(keyOf(column));
    const scans = await this.pool.each((shard, i) =>
      shard.scan(requestFor(this.survey, this.ranges[i], columns)),
    );
    this.survey.source.assertUnchanged();
    this.record(columns, scans);
  }

  /** Reads the source again, and gives 1 for each row whose text holds the phrase. */
  async search(phrase: string): Promise<Uint8Array> {
    const found = new Uint8Array(new SharedArrayBuffer(this.index.rowCount));
    await this.pool.each((shard, i) =>
      shard.search(requestFor(this.survey, this.ranges[i], []), phrase, this.index.partOf(found, i)),
    );
    this.survey.source.assertUnchanged();
    return found;
  }

  /** A column's stored cells for every row. */
  async cells(key: ColumnKey, part = 0): Promise<Uint32Array> {
    const cells = new Uint32Array(new SharedArrayBuffer(4 * this.index.rowCount));
    const slim = { index: key.index, storage: key.storage };
    await this.pool.each((shard, i) => shard.copyCells(slim, this.index.partOf(cells, i), part));
    return cells;
  }

  private record(columns: StoredColumn[], scans: ScanResult[]): void {
    for (const [i, column] of columns.entries()) {
      const parts = scans.map((scan) => scan.facts[i]);
      this.residents.set(keyOf(column), {
        ...column,
        facts: mergeFacts(parts),
        oddCounts: parts.map(({ odd }) => odd.texts.length),
      });
    }
  }
}

function requestFor({ source, layout }: Survey, range: RowRange, columns: StoredColumn[]): ScanRequest {
  const { delimiter, columnCount, trailing, headerText } = layout;
  return { source: source.bytes, dialect: { delimiter, columnCount, trailing, headerText }, range, columns };
}
