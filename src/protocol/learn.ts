// The questions behind the Learn tab.
import * as z from 'zod/mini';
import type { Arithmetic } from '../core/learn/arithmetic';
import type { Band } from '../core/learn/band';
import type { HistoryPoint, TrainReport } from './engine';
import { fromZero } from './schemas';

export type { Arithmetic, Band };

export const OTHER_START_COUNT = 10;
export const FEATURES_PER_PAGE = 10;
export const CLASSES_PER_PAGE = 10;

/** Long work is done a slice at each asking, so that other questions are not kept waiting. */
export type Sliced<Value> =
  | { status: 'working'; fraction?: number }
  | { status: 'done'; value: Value }
  | { status: 'failed'; code: string; message: string };

const viewSchema = z.object({ row: fromZero, featurePage: fromZero, classPage: fromZero });

/** The row whose arithmetic is shown, and the part of W. A page past the last is the last. */
export type EpochView = z.output<typeof viewSchema>;

/** The model after so many epochs. Epoch 0 is the start. */
export interface EpochState {
  point: HistoryPoint;
  /** The bias is not counted. */
  featureCount: number;
  firstFeature: number;
  firstClass: number;
  /** A page of W, then b. The gradient is that of the objective over all training rows. */
  parameters: { name: string; weights: number[]; gradient: number[] }[];
  line: number;
  arithmetic: Arithmetic;
}

export interface Optimum {
  /** Mean cross-entropy on the training rows, where the objective is least. */
  loss: number;
  converged: boolean;
}

export interface OneVsRest {
  /** The highest score predicts the class. The log loss is that of the scores divided by their sum. */
  metrics: TrainReport['metrics'];
  /** Of a row's raw scores, over the labelled rows. */
  sums: { least: number; mean: number; greatest: number };
}

export interface LearnQuestions {
  /** Replays the run towards an epoch. If that is far off, the answer is an earlier one: ask again. */
  epoch(wanted: number, view: EpochView): EpochState;
  /** The same run from other random starts, on the same split. Null if every one of them diverges. */
  band(): Sliced<Band | null>;
  optimum(): Sliced<Optimum>;
  oneVsRest(): Sliced<OneVsRest>;
  /** A row's softmax probabilities and raw one-vs-rest scores. Null until `oneVsRest` is done. */
  oneVsRestRow(row: number): { line: number; softmax: number[]; raw: number[] } | null;
}

export const LEARN_SCHEMAS = {
  epoch: z.tuple([fromZero, viewSchema]),
  band: z.tuple([]),
  optimum: z.tuple([]),
  oneVsRest: z.tuple([]),
  oneVsRestRow: z.tuple([fromZero]),
};
