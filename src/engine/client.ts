// The handle on one table's coordinator worker. It imports none of the engine, so its bundle stays small.
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { createBirpc, type BirpcReturn } from 'birpc';
import type { EngineCalls, Outcome, Place, Progress, SourceSpec, TrainOptions } from '../protocol/engine';
import type { Answer, Asked, Question } from '../protocol/questions';

export interface WorkerData {
  cancelSignal: Int32Array;
}

export interface WorkerCalls extends EngineCalls {
  dispose(): Promise<void>;
}

export interface ClientCalls {
  /** While fitting, `points` is the whole curve so far, thinned. */
  progress(progress: Progress): void;
}

const CANCEL_REPEAT_MS = 10;
const DISPOSE_LIMIT_MS = 1000;

interface Connection {
  worker: Worker;
  calls: BirpcReturn<WorkerCalls, ClientCalls>;
}

/** Runs calls one at a time. The worker starts on demand, and again after it has died. */
export class EngineClient implements EngineCalls {
  private readonly cancelSignal = new Int32Array(new SharedArrayBuffer(4));
  private connection?: Connection;
  private queue: Promise<unknown> = Promise.resolve();
  private latestRun = new AbortController();
  private activeRun?: AbortSignal;
  private readonly closing = new AbortController();

  constructor(
    private readonly workerPath: string,
    private readonly onProgress: ClientCalls['progress'],
  ) {}

  /** Cancels any earlier request. Never rejects: a worker that dies gives a failed outcome. */
  train(source: SourceSpec, options: TrainOptions): Promise<Outcome> {
    this.cancel();
    this.latestRun = new AbortController();
    const { signal } = this.latestRun;
    return this.enqueue(async () => {
      const outcome = signal.aborted ? undefined : await this.run(source, options, signal);
      return outcome && !signal.aborted ? outcome : { status: 'cancelled' };
    });
  }

  cancel(): void {
    this.latestRun.abort();
  }

  /** A new run, or `cancel`, interrupts the question. */
  ask<Name extends Question>(name: Name, ...asked: Asked<Name>): Promise<Answer<Name>> {
    return this.askUntil(this.latestRun.signal, name, ...asked);
  }

  /** Rejects if `signal` is aborted, or the client closed, before the answer has been found. */
  askUntil<Name extends Question>(signal: AbortSignal, name: Name, ...asked: Asked<Name>) {
    const stop = AbortSignal.any([signal, this.closing.signal]);
    return this.enqueue(() => {
      const calls = this.connect();
      stop.throwIfAborted();
      return this.interruptible(stop, () => calls.ask(name, ...asked));
    }) as Promise<Answer<Name>>;
  }

  distributions(columnNumbers: number[]) {
    return this.enqueue(() => this.connect().distributions(columnNumbers));
  }

  locate(places: Place[]) {
    return this.enqueue(() => this.connect().locate(places));
  }

  /** Gives the worker a moment to remove its temporary files, then ends it. */
  async dispose(): Promise<void> {
    this.closing.abort();
    this.cancel();
    if (!this.connection) return;
    const { worker, calls } = this.connection;
    const tidied = Promise.allSettled([this.enqueue(() => calls.dispose())]);
    await Promise.race([tidied, sleep(DISPOSE_LIMIT_MS, undefined, { ref: false })]);
    await worker.terminate();
  }

  private async run(source: SourceSpec, options: TrainOptions, signal: AbortSignal): Promise<Outcome> {
    this.activeRun = signal;
    try {
      return await this.interruptible(signal, () => this.connect().train(source, options));
    } catch (error) {
      // What the worker holds after an unforeseen error cannot be trusted.
      await this.connection?.worker.terminate();
      const cause = error instanceof Error ? error.message : String(error);
      const message = `Training stopped unexpectedly (${cause}). Press Train to try again.`;
      return { status: 'failed', error: { code: 'worker-stopped', message } };
    }
  }

  private async interruptible<T>(signal: AbortSignal, call: () => Promise<T>): Promise<T> {
    // The worker notices only changes made after it has begun the call, so they repeat until it answers.
    let repeat: NodeJS.Timeout | undefined;
    const changeSignal = () => Atomics.add(this.cancelSignal, 0, 1);
    const interrupt = () => {
      changeSignal();
      repeat = setInterval(changeSignal, CANCEL_REPEAT_MS);
    };
    signal.addEventListener('abort', interrupt);
    try {
      return await call();
    } finally {
      signal.removeEventListener('abort', interrupt);
      clearInterval(repeat);
    }
  }

  private enqueue<T>(call: () => Promise<T>): Promise<T> {
    const result = this.queue.then(call);
    this.queue = result.catch(() => undefined); // The caller gets the rejection; the queue goes on.
    return result;
  }

  private connect(): Connection['calls'] {
    if (this.closing.signal.aborted) throw new Error('The engine has been closed.');
    this.connection ??= this.startWorker();
    return this.connection.calls;
  }

  private startWorker(): Connection {
    const workerData: WorkerData = { cancelSignal: this.cancelSignal };
    const worker = new Worker(this.workerPath, { workerData });
    const progress = (report: Progress) => {
      if (!this.activeRun?.aborted) this.onProgress(report);
    };
    const calls = createBirpc<WorkerCalls, ClientCalls>(
      { progress },
      {
        post: (message) => worker.postMessage(message),
        on: (listener) => worker.on('message', listener),
        timeout: -1,
      },
    );
    const close = (error: Error) => {
      if (this.connection?.worker === worker) this.connection = undefined;
      calls.$close(error);
    };
    worker.on('error', close);
    worker.on('exit', (code) => close(new Error(`its worker ended with code ${code}`)));
    return { worker, calls };
  }
}
