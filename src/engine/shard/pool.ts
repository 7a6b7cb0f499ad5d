// The shards of one table. The first lives in the coordinator's own thread, so a small file starts no worker.
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import type { CancelToken } from '../cancellation';
import type { Kernel } from '../kernel/kernel';
import { Shard } from './shard';

export interface ShardWorkerData {
  module: WebAssembly.Module;
  cancel: CancelToken;
}

/** A shard in this thread answers at once, and one in a worker by promise. */
export type ShardCalls = {
  [Name in keyof Shard]: (
    ...args: Parameters<Shard[Name]>
  ) => ReturnType<Shard[Name]> | Promise<ReturnType<Shard[Name]>>;
};

export interface PoolHost {
  kernel: Kernel;
  /** The folder that holds shard-worker.js. */
  assets: string;
  cancel: CancelToken;
  /** Less than this is scanned sooner than a worker starts. */
  leastShardBytes?: number;
}

const LEAST_SHARD_BYTES = 1 << 20;
/** Two bytes of text can take four to store, and a shard's memory ends at 4 GB. */
const MOST_SHARD_BYTES = 1 << 30;
const MOST_DEFAULT_THREADS = 8;

export function shardCountFor(byteCount: number, threads: number | undefined, host: PoolHost): number {
  const most = threads ?? Math.min(availableParallelism(), MOST_DEFAULT_THREADS);
  const worthwhile = Math.floor(byteCount / (host.leastShardBytes ?? LEAST_SHARD_BYTES));
  return Math.max(1, Math.min(most, worthwhile), Math.ceil(byteCount / MOST_SHARD_BYTES));
}

export class ShardPool {
  readonly shards: ShardCalls[];
  private readonly local: Shard;
  private readonly workers: Worker[] = [];

  constructor(
    count: number,
    { kernel, assets, cancel }: PoolHost,
    onScanProgress: (fraction: number) => void,
  ) {
    this.local = new Shard(kernel, cancel, onScanProgress);
    this.shards = [this.local];
    const workerData: ShardWorkerData = { module: kernel.module, cancel };
    while (this.shards.length < count) {
      const worker = new Worker(join(assets, 'shard-worker.js'), { workerData });
      const remote = createBirpc<Shard>(
        {},
        {
          post: (message) => worker.postMessage(message),
          // If this returned anything, birpc would hold the first call back until this thread's own shard was done.
          on: (listener) => void worker.on('message', listener),
          timeout: -1,
        },
      );
      worker.on('error', (error) => remote.$close(error));
      worker.on('exit', () => remote.$close(new Error('A worker stopped unexpectedly.')));
      this.workers.push(worker);
      this.shards.push(remote);
    }
  }

  /** Runs a call on every shard at once. It ends only when all have, even if one fails. */
  async each<Result>(
    call: (shard: ShardCalls, index: number) => Result | Promise<Result>,
  ): Promise<Result[]> {
    if (this.shards.length === 1) return [await call(this.local, 0)];
    // The local shard blocks this thread, so it goes last.
    const start = async (index: number) => call(this.shards[index], index);
    const outcomes = await Promise.allSettled([...this.shards.keys()].reverse().map(start).reverse());
    return outcomes.map((outcome) => {
      if (outcome.status === 'rejected') throw outcome.reason;
      return outcome.value;
    });
  }

  async dispose(): Promise<void> {
    this.local.clear();
    await Promise.all(this.workers.map((worker) => worker.terminate()));
  }
}
