// The one line that says how good a model is.
import type { TrainReport } from '../report';
import type { Labels } from '../table/labels';
import { counted, formatPercent, quoted } from '../wording';
import type { Split } from './split';

export interface VerdictFacts {
  metrics: TrainReport['metrics'];
  labels: Labels;
  split: Split;
  /** The held-out share that was asked for. */
  testShare: number;
  /** A column that alone tells every row's class. */
  decisiveColumn?: string;
}

export function verdictOf({ metrics, labels, split, testShare, decisiveColumn }: VerdictFacts): string {
  const { accuracy, rows, logLoss } = metrics.test ?? metrics.train;
  const commonest = split.trainCounts.indexOf(Math.max(...split.trainCounts));
  const trainCount = split.trainCounts[commonest];
  const baseline = (metrics.test ? labels.classCounts[commonest] - trainCount : trainCount) / rows;
  const parts = [
    `${formatPercent(accuracy)} right on ${counted(rows, metrics.test ? 'held-out row' : 'training row')}`,
    `always ${quoted(labels.classes[commonest])}: ${formatPercent(baseline)}`,
    `log loss ${logLoss.toFixed(3)}`,
  ];
  if (!metrics.test)
    parts.push(
      `${testShare > 0 ? 'too few rows to hold any out' : 'no rows are held out'}, so these are training scores`,
    );
  const unlabelledCount = split.roles.length - split.trainCount - split.testCount;
  if (unlabelledCount > 0) parts.push(`${counted(unlabelledCount, 'row has', 'rows have')} no label`);
  if (decisiveColumn) parts.push(`the score rests on ${quoted(decisiveColumn)}, which alone tells the class`);
  return parts.join(' · ');
}
