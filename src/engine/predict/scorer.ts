// Streams a file's rows through a model, a tile at a time and in bounded memory.
import { mergedRows, skippedLines } from '../../core/evaluate/findings/skipped-lines';
import { type Model, packWeights } from '../../core/model/model';
import type { Finding } from '../../core/report';
import type { StoredColumn } from '../../core/table/storage';
import { TILE_ROWS } from '../../kernel/codes';
import type { Batch } from '../kernel/batch';
import { Encoder } from '../kernel/encoder';
import type { Arena, Kernel } from '../kernel/kernel';
import { Slab } from '../kernel/slab';
import { faultError } from '../read/faults';
import type { RowReader } from '../read/row-reader';
import type { Survey } from '../read/survey';
import { planReading } from './plan';
import { Surprises } from './surprises';

/** Dictionaries grow with every new value. Past this many entries they are started afresh. */
const MOST_CODES = 1 << 19;

export class Scorer {
  readonly reader: RowReader;
  private readonly plan: StoredColumn[];
  private readonly doubts: Finding[];
  private readonly weights: Float32Array;
  private readonly surprises: Surprises;
  private stage: { arena: Arena; slab: Slab; encoder: Encoder };
  private tileCount = 0;

  constructor(
    private readonly kernel: Kernel,
    private readonly model: Model,
    private readonly survey: Survey,
    private readonly onScored: (batch: Batch, rowCount: number) => void,
  ) {
    ({ plan: this.plan, findings: this.doubts } = planReading(kernel, model, survey));
    this.weights = packWeights(model);
    this.surprises = new Surprises(model.columns);
    this.stage = this.createStage();
    this.reader = survey.read(survey.range);
  }

  /** Holds the probabilities of the rows that `next` last scored. */
  get batch(): Batch {
    return this.stage.encoder.batch;
  }

  /** The decimal mark that the file's numbers use. */
  get decimal(): string {
    return this.plan.some(({ storage }) => storage.kind === 'number' && storage.decimal === ',') ? ',' : '.';
  }

  /** Scores the next rows, and returns how many there are: 0 at the end. */
  next(): number {
    const { reader, kernel, survey } = this;
    const count = reader.split(TILE_ROWS);
    if (count === 0) survey.source.assertUnchanged();
    if (reader.fault) throw faultError(reader.fault, survey.layout.columnCount);
    if (count === 0) return 0;
    if (
      ++this.tileCount % 64 === 0 &&
      this.stage.slab.columns.some((column) => column.codeCount() > MOST_CODES)
    ) {
      this.surprises.collect(this.stage.slab.columns);
      this.stage.arena[Symbol.dispose]();
      this.stage = this.createStage();
    }
    const { slab, encoder } = this.stage;
    kernel.calls.rewindSlab(slab.pointer);
    kernel.calls.storeRows(slab.pointer, reader.splitter, count);
    this.surprises.noteLines(slab.columns, reader.lines.subarray(0, count));
    encoder.mapNewCodes();
    encoder.encodeTile(0, count);
    encoder.batch.predict();
    this.onScored(encoder.batch, count);
    return count;
  }

  /** Call once, after the last row. */
  findings(): Finding[] {
    this.surprises.collect(this.stage.slab.columns);
    const passed = this.survey.passedLines([this.reader.noted], [0], this.reader.line);
    return [
      ...skippedLines(this.survey.layout, passed),
      ...mergedRows(passed),
      ...this.doubts,
      ...this.surprises.findings(),
    ];
  }

  [Symbol.dispose](): void {
    this.reader[Symbol.dispose]();
    this.stage.arena[Symbol.dispose]();
  }

  private createStage(): Scorer['stage'] {
    const arena = this.kernel.arena();
    const slab = new Slab(arena, this.plan);
    const encoder = new Encoder(
      arena,
      slab.columns,
      this.model.columns.map(({ encoding }) => encoding),
      this.model.classes.length,
    );
    encoder.batch.setWeights(this.weights);
    return { arena, slab, encoder };
  }
}
