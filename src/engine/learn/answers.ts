// The Learn tab's questions, each put to the run's lesson.
import type { EpochView } from '../../protocol/learn';
import type { Run } from '../run';
import { lessonOf } from './lesson';

export const LEARN_ANSWERS = {
  epoch: (run: Run, wanted: number, view: EpochView) => lessonOf(run).epoch(wanted, view),
  band: (run: Run) => lessonOf(run).band.advance(),
  optimum: (run: Run) => lessonOf(run).optimum.advance(),
  oneVsRest: (run: Run) => lessonOf(run).oneVsRest(),
  oneVsRestRow: (run: Run, row: number) => lessonOf(run).oneVsRestRow(row),
};
