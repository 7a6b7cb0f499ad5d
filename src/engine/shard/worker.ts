// The entry point of a shard's thread.
import { parentPort, workerData } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { Kernel } from '../kernel/kernel';
import type { ShardWorkerData } from './pool';
import { Shard } from './shard';

const { module, cancel } = workerData as ShardWorkerData;

createBirpc(new Shard(new Kernel(module), cancel), {
  bind: 'functions',
  post: (message) => parentPort?.postMessage(message),
  on: (listener) => parentPort?.on('message', listener),
});
