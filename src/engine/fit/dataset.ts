// A table under one encoding and one split, bound in every shard: what a solver is run on.
import { InputError } from '../../core/errors';
import type { Split } from '../../core/evaluate/split';
import { knotsFor } from '../../core/features/curve';
import { type Encoding, type FeatureLayout, kindOf, layOutFeatures } from '../../core/features/encoding';
import { MOST_WEIGHTS } from '../../core/limits';
import type { TrainOptions } from '../../core/options';
import type { Labels } from '../../core/table/labels';
import type { Column } from '../../core/table/table';
import type { Task } from '../../core/table/task';
import { counted, formatCount } from '../../core/wording';
import type { EncodedRows, Shape } from '../kernel/batch';
import type { ShardTargets } from '../shard/design';
import type { ShardPool } from '../shard/pool';
import type { ScoredRows } from '../shard/rows';
import type { RowIndex } from '../table/row-index';
import type { ShardedTable } from '../table/sharded-table';

let lastId = 0;

export class Dataset {
  readonly id = ++lastId;
  readonly layout: FeatureLayout;
  readonly shape: Shape;
  readonly pool: ShardPool;
  readonly index: RowIndex;

  private constructor(
    readonly table: ShardedTable,
    readonly features: Column[],
    readonly encodings: Encoding[],
    readonly labels: Labels,
    readonly split: Split,
    /** Sparse entries in an average training row. */
    readonly entriesPerRow: number,
  ) {
    this.layout = layOutFeatures(encodings);
    this.shape = {
      denseCount: this.layout.denseCount,
      featureCount: this.layout.featureCount,
      classCount: labels.classes.length,
    };
    this.pool = table.store.pool;
    this.index = table.store.index;
  }

  /** Fits the encodings on the training rows alone, and binds them. */
  static async encode(
    table: ShardedTable,
    { features, labels }: Pick<Task, 'features' | 'labels'>,
    split: Split,
    options: TrainOptions,
  ): Promise<Dataset> {
    const { pool, index } = table.store;
    const classCount = labels.classes.length;
    const tallies = await pool.each((shard, i) =>
      shard.tally(features, targetsOf(index, labels, split, i), options),
    );
    const context = { trainCount: split.trainCount, classCount, options };
    let entryCount = 0;
    const encodings = features.map(({ storage: { kind } }, position) => {
      const parts = tallies.map((each) => each[position]);
      if (kind === 'category' || kind === 'text')
        for (const { sums } of parts) for (const count of sums) entryCount += count;
      return kindOf(kind).fit(parts, context);
    });

    for (const [position, encoding] of options.curves === 'on' ? encodings.entries() : []) {
      if (encoding.kind === 'number')
        encoding.knots = knotsFor(await table.measures(features[position]), split.roles);
    }

    const dataset = new Dataset(table, features, encodings, labels, split, entryCount / split.trainCount);
    const { featureCount } = dataset.layout;
    if (featureCount * classCount > MOST_WEIGHTS) {
      const size = `${counted(featureCount, 'feature')} for each of ${formatCount(classCount)} classes`;
      throw new InputError(
        'model-too-large',
        `the model would have ${size}, and the limit is ${formatCount(MOST_WEIGHTS)} weights. Leave out some columns.`,
      );
    }
    return dataset.bind();
  }

  /** The same rows under the same encodings, with other classes. */
  relabel(labels: Labels, split: Split): Promise<Dataset> {
    return new Dataset(this.table, this.features, this.encodings, labels, split, this.entriesPerRow).bind();
  }

  /** Row `rows[i]` is at `positions[i]` of `sources[i]`. */
  async encodeRows(rows: ArrayLike<number>): Promise<{ sources: EncodedRows[]; positions: Int32Array }> {
    const { byShard, shards, positions } = this.index.deal(rows);
    const parts = await this.pool.each((shard, i) => shard.encode(this.id, byShard[i]));
    const sources: EncodedRows[] = [];
    for (const shard of shards) sources.push(parts[shard]);
    return { sources, positions };
  }

  async score(weights: Float32Array, rows: ArrayLike<number>): Promise<ScoredRows> {
    const { byShard, shards, positions } = this.index.deal(rows);
    const parts = await this.pool.each((shard, i) => shard.score(this.id, weights, byShard[i]));
    if (parts.length === 1) return parts[0];
    const { classCount } = this.shape;
    const scored = {
      probabilities: new Float32Array(rows.length * classCount),
      predicted: new Uint16Array(rows.length),
      losses: new Float32Array(rows.length),
    };
    for (let i = 0; i < rows.length; i++) {
      const [part, at] = [parts[shards[i]], positions[i]];
      for (let k = 0; k < classCount; k++)
        scored.probabilities[i * classCount + k] = part.probabilities[at * classCount + k];
      scored.predicted[i] = part.predicted[at];
      scored.losses[i] = part.losses[at];
    }
    return scored;
  }

  async dispose(): Promise<void> {
    await this.pool.each((shard) => shard.unbind(this.id));
  }

  private async bind(): Promise<Dataset> {
    const keys = this.features.map(({ index, storage }) => ({ index, storage }));
    await this.pool.each((shard, i) =>
      shard.bind(this.id, keys, this.encodings, targetsOf(this.index, this.labels, this.split, i)),
    );
    return this;
  }
}

function targetsOf(index: RowIndex, labels: Labels, split: Split, shard: number): ShardTargets {
  return {
    classOfRow: index.partOf(labels.classOfRow, shard),
    roles: index.partOf(split.roles, shard),
    classCount: labels.classes.length,
  };
}
