// What can be asked about a finished run. Each question is declared here and answered in src/engine/answers.ts.
import * as z from 'zod/mini';
import type { PredictionRow } from './engine';
import { LEARN_SCHEMAS, type LearnQuestions } from './learn';
import { fromZero, listOf } from './schemas';
import { WEIGHTS_SCHEMAS, type WeightsQuestions } from './weights';

/** Arguments and answers travel as JSON: NaN and an omitted argument both arrive as null. */
export interface Questions extends LearnQuestions, WeightsQuestions {
  /** Rows by index. Fails if the file has changed under the run. */
  rows(indices: number[]): PredictionRow[];
}

export const QUESTION_SCHEMAS: { [Name in Question]: z.ZodMiniType<Asked<Name>> } = {
  ...LEARN_SCHEMAS,
  ...WEIGHTS_SCHEMAS,
  rows: z.tuple([listOf(fromZero)]),
};

export type Question = keyof Questions;
export type Asked<Name extends Question> = Parameters<Questions[Name]>;
export type Answer<Name extends Question> = ReturnType<Questions[Name]>;
