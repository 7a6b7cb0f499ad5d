// The latest run's curves beside earlier runs, other starts and the optimum.
import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { isTextbook } from '../../src/protocol/engine';
import { CurveChart } from '../charts/curve-chart';
import { ACCURACY, Curves, LOSS } from '../charts/curves';
import { Checkbox } from '../controls/checkbox';
import { state } from '../host';
import { Part } from '../sheet/sheet';
import { BandNote, OptimumNote, useBand } from './comparison-notes';
import { bandSeries, cursorSeries, earlierSeries, lossCeiling, optimumSeries } from './overlays';
import { latestRun, noteOptimum, pastRuns } from './past-runs';
import { RunsTable } from './runs-table';
import { replayedPoint } from './use-replay';
import { useSliced, valueOf } from './use-sliced';

/** A logarithmic axis would spend most of its height on reaching an optimum below this. */
const LEAST_LOGARITHMIC_LOSS = 1e-3;

const logarithmic = signal(false);

export function ComparisonCharts() {
  if (state.curve.value.length === 0 && pastRuns.value.length === 0 && !state.result.value) return null;
  return (
    <Part title="How training went">{isTextbook(state.options.value) ? <TextbookCharts /> : <Curves />}</Part>
  );
}

function TextbookCharts() {
  const curve = state.curve.value;
  const latest = latestRun();
  const result = latest?.ending === 'done' && state.status.value.kind === 'done' ? state.result.value : null;
  const earlier = pastRuns.value.filter((run) => run !== latest);
  const band = useBand(result);
  const optimum = useSliced(result?.runId, 'optimum');
  const [range, best] = [valueOf(band.slice), valueOf(optimum)];
  useEffect(() => best && noteOptimum(best.loss), [best]);

  const earlierCurves = earlier.map((run) => run.curve);
  const lastEpoch = Math.max(...[curve, ...earlierCurves].map((each) => each.at(-1)?.epoch ?? 1));
  const loss = {
    ...LOSS,
    axis: { ...LOSS.axis, max: lossCeiling([curve, range?.greatest ?? []], earlierCurves) },
  };
  const line = best && !(logarithmic.value && best.loss < LEAST_LOGARITHMIC_LOSS) ? best : undefined;
  const cursor = result && replayedPoint.value;
  return (
    <>
      <div class="charts">
        {[loss, ACCURACY].map((measure) => (
          <CurveChart
            measure={measure}
            curve={curve}
            stepName="epoch"
            logarithmic={{ x: logarithmic.value, y: logarithmic.value && measure === loss }}
            others={[
              ...(cursor && cursor.epoch > 0 ? [cursorSeries(cursor, measure)] : []),
              ...(line && measure === loss ? [optimumSeries(line.loss, lastEpoch)] : []),
              ...earlierSeries(earlier, measure),
              ...(range ? bandSeries(range, measure) : []),
            ]}
          >
            {range && (
              <span class="legend">
                <i class="band" />
                other starts
              </span>
            )}
            {line && measure === loss && (
              <span class="legend">
                <i class="optimum" />
                optimum {line.loss.toFixed(3)}
              </span>
            )}
          </CurveChart>
        ))}
      </div>
      <div class="toolbar">
        <Checkbox checked={logarithmic.value} onToggle={() => (logarithmic.value = !logarithmic.value)}>
          Logarithmic axes
        </Checkbox>
      </div>
      {pastRuns.value.length > 0 && <RunsTable />}
      {result && <OptimumNote slice={optimum} report={result.report} />}
      {result && <BandNote band={band} report={result.report} />}
    </>
  );
}
