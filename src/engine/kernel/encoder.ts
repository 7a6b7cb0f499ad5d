// Binds encodings to resident columns, so that the kernel can fill a batch from any rows.
import { type Encoding, type FeatureLayout, layOutFeatures } from '../../core/features/encoding';
import type { DenseStep, SparseStep } from '../../core/features/step';
import * as codes from '../../kernel/codes';
import { Batch } from './batch';
import type { KernelExports, Pointer } from './exports';
import type { Arena } from './kernel';
import type { ResidentColumn } from './slab';

const STEP_CODES = {
  number: codes.STEP_NUMBER,
  ramp: codes.STEP_RAMP,
  missing: codes.STEP_MISSING,
  trend: codes.STEP_TREND,
  season: codes.STEP_SEASON,
  weekday: codes.STEP_WEEKDAY,
  hour: codes.STEP_HOUR,
  level: codes.STEP_LEVEL,
  terms: codes.STEP_TERMS,
};

/** Each row's class and role, in the kernel's memory and padded to whole tiles. */
export interface Targets {
  labels: Uint16Array;
  roles: Uint8Array;
  /** Tiles whose text is worth keeping encoded, because they will be visited again. */
  keptTileCount: number;
}

export class Encoder {
  readonly layout: FeatureLayout;
  readonly batch: Batch;
  private readonly calls: KernelExports;
  private readonly pointer: Pointer;
  private readonly rows: Int32Array;
  private readonly maps: CodeMap[] = [];

  constructor(
    arena: Arena,
    columns: ResidentColumn[],
    encodings: Encoding[],
    classCount: number,
    targets?: Targets,
  ) {
    const calls = (this.calls = arena.kernel.calls);
    this.layout = layOutFeatures(encodings);
    this.batch = new Batch(arena, { ...this.layout, classCount });
    this.rows = arena.zeros(Int32Array, codes.TILE_ROWS);
    this.pointer = calls.createEncoder(
      this.batch.pointer,
      targets?.labels.byteOffset ?? 0,
      targets?.roles.byteOffset ?? 0,
      targets?.keptTileCount ?? 0,
    );
    for (const { step, position, firstFeature } of this.layout.steps) {
      const column = columns[position];
      if ('featuresOf' in step) {
        const stepPointer = calls.addSparseStep(this.pointer, STEP_CODES[step.operation], column.pointer);
        step.idf?.forEach((idf, i) => calls.setIdf(this.pointer, firstFeature + i, idf));
        this.maps.push(
          new CodeMap(arena, column, step, firstFeature, (map) => calls.setStepMap(stepPointer, map)),
        );
      } else {
        calls.addDenseStep(
          this.pointer,
          STEP_CODES[step.operation],
          column.pointer,
          firstFeature,
          ...inStoredUnits(step, column),
        );
      }
    }
    this.mapNewCodes();
  }

  /** Must follow any scan that has added to the columns' dictionaries. */
  mapNewCodes(): void {
    for (const map of this.maps) map.extend();
  }

  encodeTile(tile: number, rowCount: number): void {
    this.calls.encodeTile(this.pointer, tile, rowCount);
  }

  /** At most 64 rows. */
  encodeRows(rows: ArrayLike<number>): void {
    this.rows.set(rows);
    this.calls.encodeRows(this.pointer, this.rows.byteOffset, rows.length);
  }
}

function inStoredUnits(
  { range: [from, to] = [0, 1], center = from, scale = to - from, fill = center }: DenseStep,
  { storage }: ResidentColumn,
): [center: number, factor: number, fill: number] {
  const { offset, factor } = storage.kind === 'number' ? storage : { offset: 0, factor: 1 };
  return [(center - offset) * factor, 1 / (scale * factor), (fill - center) / scale];
}

/** The kernel's map from a column's dictionary codes to features: a slot for each code, then the longer lists. */
class CodeMap {
  private map: Int32Array = new Int32Array(0);
  private slotCount = 0;
  private codeCount = 0;
  private end = 0;

  constructor(
    private readonly arena: Arena,
    private readonly column: ResidentColumn,
    private readonly step: SparseStep,
    private readonly firstFeature: number,
    private readonly onMove: (map: Pointer) => void,
  ) {}

  extend(): void {
    if (this.column.codeCount() === this.codeCount) return;
    const texts = this.column.texts();
    if (texts.length > this.slotCount)
      this.move(Math.max(texts.length, 2 * this.slotCount), this.end - this.slotCount);
    for (; this.codeCount < texts.length; this.codeCount++) {
      const features = this.step.featuresOf(texts[this.codeCount]);
      if (features.length <= 1) {
        this.map[this.codeCount] = features.length === 1 ? this.firstFeature + features[0] : codes.NO_FEATURE;
        continue;
      }
      if (this.end + features.length >= this.map.length)
        this.move(this.slotCount, 2 * (this.end - this.slotCount + features.length));
      this.map[this.codeCount] = -this.end;
      for (const feature of features) this.map[this.end++] = this.firstFeature + feature;
      this.map[this.end++] = codes.NO_FEATURE;
    }
  }

  private move(slotCount: number, listRoom: number): void {
    const map = this.arena.zeros(Int32Array, slotCount + listRoom);
    const shift = slotCount - this.slotCount;
    for (let code = 0; code < this.codeCount; code++)
      map[code] = this.map[code] - (this.map[code] < codes.NO_FEATURE ? shift : 0);
    map.set(this.map.subarray(this.slotCount, this.end), slotCount);
    if (this.map.length > 0) this.arena.kernel.calls.release(this.map.byteOffset);
    [this.map, this.slotCount, this.end] = [map, slotCount, this.end + shift];
    this.onMove(map.byteOffset);
  }
}
