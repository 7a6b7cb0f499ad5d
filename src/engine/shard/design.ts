// One shard's rows under one encoding, with their classes and roles: it fills a batch from any of them.
import type { Encoding } from '../../core/features/encoding';
import { TILE_ROWS } from '../../kernel/codes';
import { type CancelToken, throwIfCancelled } from '../cancellation';
import type { Batch } from '../kernel/batch';
import { Encoder } from '../kernel/encoder';
import type { KernelExports } from '../kernel/exports';
import type { Arena, Kernel } from '../kernel/kernel';
import type { ResidentColumn } from '../kernel/slab';

/** For each of a shard's rows. */
export interface ShardTargets {
  classOfRow: Uint16Array;
  roles: Uint8Array;
  classCount: number;
}

export class Design {
  readonly encoder: Encoder;
  private readonly arena: Arena;
  readonly batch: Batch;
  readonly calls: KernelExports;
  readonly rowCount: number;
  readonly totals: Float64Array;
  private sums?: { recent: Float32Array; total: Float32Array };

  constructor(
    readonly kernel: Kernel,
    columns: ResidentColumn[],
    encodings: Encoding[],
    { classOfRow, roles, classCount }: ShardTargets,
    private readonly cancel: CancelToken,
    { manyPasses }: { manyPasses: boolean },
  ) {
    const arena = (this.arena = kernel.arena());
    this.calls = kernel.calls;
    this.rowCount = roles.length;
    const targets = {
      labels: arena.zeros(Uint16Array, this.rowCount + TILE_ROWS),
      roles: arena.zeros(Uint8Array, this.rowCount + TILE_ROWS),
      keptTileCount: manyPasses ? Math.ceil(this.rowCount / TILE_ROWS) : 0,
    };
    targets.labels.set(classOfRow);
    targets.roles.set(roles);
    this.encoder = new Encoder(arena, columns, encodings, classCount, targets);
    this.batch = this.encoder.batch;
    this.totals = arena.zeros(Float64Array, 4);
  }

  /** Room for two sums of the weights' shape, made when first needed. */
  matrices(): { recent: Float32Array; total: Float32Array } {
    return (this.sums ??= { recent: this.batch.createMatrix(), total: this.batch.createMatrix() });
  }

  /** Fills the batch from one tile in `every`, in turn. */
  eachTile(every: number, visit: (tile: number) => void): void {
    for (let tile = 0, visited = 0; tile * TILE_ROWS < this.rowCount; tile += every) {
      if (++visited % 16 === 0) throwIfCancelled(this.cancel);
      this.encoder.encodeTile(tile, Math.min(TILE_ROWS, this.rowCount - tile * TILE_ROWS));
      visit(tile);
    }
  }

  /** Fills the batch from `rows`, up to a tile's worth at a time. */
  eachGroup(rows: Int32Array | number[], visit: (first: number, count: number) => void): void {
    for (let first = 0; first < rows.length; first += TILE_ROWS) {
      throwIfCancelled(this.cancel);
      const group = rows.slice(first, first + TILE_ROWS);
      this.encoder.encodeRows(group);
      visit(first, group.length);
    }
  }

  [Symbol.dispose](): void {
    this.arena[Symbol.dispose]();
  }
}
