// The function that answers each question about a finished run.
import type { Answer, Asked, Question } from '../protocol/questions';
import { predictionRows, type Run } from './run';

type Answers = {
  [Name in Question]: (run: Run, ...asked: Asked<Name>) => Answer<Name> | Promise<Answer<Name>>;
};

export const ANSWERS: Answers = {
  rows: predictionRows,
};
