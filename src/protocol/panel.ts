// The calls between the panel and the extension host. They travel as JSON, so "absent" is null.
import * as z from 'zod/mini';
import {
  trainOptionsSchema,
  type Distribution,
  type HistoryPoint,
  type Place,
  type PredictionRow,
  type Problem,
  type Progress,
  type TableSummary,
  type TrainOptions,
  type TrainReport,
} from './engine';

export type Status =
  | { kind: 'running'; phase: Progress['phase']; fraction?: number }
  | { kind: 'done' }
  | { kind: 'failed'; error: Problem }
  | { kind: 'cancelled' };

/** A finished run. Requests for its rows quote `runId`, and get nothing once another run has begun. */
export interface Result {
  runId: number;
  report: TrainReport;
}

/** All that the panel shows. The host owns it. */
export interface PanelState {
  fileName: string;
  options: TrainOptions;
  status: Status;
  table: TableSummary | null;
  /** While a run is under way, this is still the one before it. */
  result: Result | null;
  /** The latest run's history so far, thinned. */
  curve: HistoryPoint[];
  /** The file has changed since the latest run read it. */
  stale: boolean;
  /** What the host had to do differently from what was asked. */
  notice: string | null;
}

export interface PanelCalls {
  update(change: Partial<PanelState>): void;
}

export interface HostCalls {
  /** The host answers with an `update` of the whole state. */
  ready(): void;
  train(options: TrainOptions): void;
  cancel(): void;
  rows(runId: number, indices: number[]): Promise<PredictionRow[] | null>;
  distributions(columnNumbers: number[]): Promise<Distribution[] | null>;
  /** Shows a place in the file's own editor. */
  reveal(place: Place): void;
}

const MOST_ITEMS_PER_CALL = 1000;
const fromZero = z.int().check(z.gte(0));
const fromOne = z.int().check(z.gte(1));
const listOf = (item: z.ZodMiniType<number>) => z.array(item).check(z.maxLength(MOST_ITEMS_PER_CALL));

const argumentSchemas: { [Name in keyof HostCalls]: z.ZodMiniType<Parameters<HostCalls[Name]>> } = {
  ready: z.tuple([]),
  train: z.tuple([trainOptionsSchema]),
  cancel: z.tuple([]),
  rows: z.tuple([fromZero, listOf(fromZero)]),
  distributions: z.tuple([listOf(fromOne)]),
  reveal: z.tuple([z.object({ line: fromOne, columnNumber: z.optional(fromOne) })]),
};

/** birpc's request: its type, id, method and arguments. */
const requestSchema = z.union(
  Object.entries(argumentSchemas).map(([name, schema]) =>
    z.object({ t: z.literal('q'), i: z.optional(z.string()), m: z.literal(name), a: schema }),
  ),
);

/** Returns a message from the webview if it is a well-formed call of the host, and else nothing. */
export function parseHostRequest(message: unknown): object | undefined {
  return requestSchema.safeParse(message).data;
}
