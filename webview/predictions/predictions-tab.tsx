// The first screen: the charts, and every row's probabilities.
import type { TrainReport } from '../../src/protocol/engine';
import type { Result } from '../../src/protocol/panel';
import { Curves } from '../charts/curves';
import { countOf, formatDuration } from '../format';
import { indicesOf } from '../grid/geometry';
import { Grid } from '../grid/grid';
import { PAGE_ROWS, PageCache } from '../grid/page-cache';
import { ask, state } from '../host';
import { useLoaded } from '../use-loaded';
import { predictionColumns } from './prediction-columns';

export function PredictionsTab() {
  const result = state.result.value;
  const running = state.status.value.kind === 'running';
  return (
    <div class="predictions">
      <Curves />
      {result ? (
        <div class={running ? 'result superseded' : 'result'}>
          <RunSummary report={result.report} />
          <PredictionsGrid result={result} />
        </div>
      ) : (
        <p class="empty muted">Each row's class probabilities appear here when a run has finished.</p>
      )}
    </div>
  );
}

function RunSummary({ report: { rowCount, classes, fit, elapsedMs } }: { report: TrainReport }) {
  const duration = formatDuration(elapsedMs.read + elapsedMs.encode + elapsedMs.fit);
  const facts = [
    countOf(rowCount, 'row'),
    countOf(classes.length, 'class', 'classes'),
    duration,
    fit.stopReason,
  ];
  return <p class="run-summary muted">{facts.join(' · ')}</p>;
}

/** The last run's grid stays until the new run's first page has come, so that it does not flicker. */
function PredictionsGrid({ result }: { result: Result }) {
  const content = useLoaded(() => loadGrid(result), [result]);
  return content ? <Grid label="Predictions" {...content} /> : null;
}

async function loadGrid({ runId, report }: Result) {
  const rows = new PageCache(report.rowCount, (indices) => ask(runId, 'rows', indices));
  const firstPage = { start: 0, end: Math.min(report.rowCount, PAGE_ROWS) };
  await rows.want(firstPage);
  const sample = indicesOf(firstPage).flatMap((index) => rows.row(index) ?? []);
  return { rows, columns: predictionColumns(report, sample) };
}
