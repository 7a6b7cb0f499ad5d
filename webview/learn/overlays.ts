// What the Learn tab draws on a chart besides the latest run.
import { color } from 'chart.js/helpers';
import type { HistoryPoint } from '../../src/protocol/engine';
import type { Band } from '../../src/protocol/learn';
import { HELD_OUT_DASH, type Measure, pointsOf, type Series } from '../charts/curve-chart';
import { theme } from '../charts/theme';
import type { PastRun } from './past-runs';

/** The first two of the palette are the latest run's. */
export function colourOfRun({ number }: PastRun): string {
  const others = theme.value.palette.slice(2);
  return others[(number - 1) % others.length];
}

export function earlierSeries(runs: PastRun[], { training, heldOut }: Measure): Series[] {
  return runs.flatMap((run, i) => {
    const look = { borderColor: colourOfRun(run), borderWidth: 1 };
    const tag = { text: String(run.number), along: 0.85 - 0.15 * i };
    return [
      { ...look, label: `run ${run.number}, training`, data: pointsOf(run.curve, training), tag },
      {
        ...look,
        label: `run ${run.number}, held out`,
        data: pointsOf(run.curve, heldOut),
        borderDash: HELD_OUT_DASH,
      },
    ];
  });
}

export function bandSeries({ least, greatest }: Band, measure: Measure): Series[] {
  return (['training', 'heldOut'] as const).flatMap((rows) => [
    { data: pointsOf(least, measure[rows]), borderWidth: 0, pointHoverRadius: 0 },
    {
      data: pointsOf(greatest, measure[rows]),
      borderWidth: 0,
      pointHoverRadius: 0,
      fill: '-1',
      backgroundColor: color(theme.value[rows]).alpha(0.2).rgbString(),
    },
  ]);
}

export function optimumSeries(loss: number, lastEpoch: number): Series {
  const data = [1, lastEpoch].map((x) => ({ x, y: loss }));
  return { data, borderColor: theme.value.foreground, borderWidth: 1.5, borderDash: [1.5, 3] };
}

/** A ring where the replay stands. */
export function cursorSeries(point: HistoryPoint, { training }: Measure): Series {
  return {
    data: pointsOf([point], training),
    pointRadius: 5,
    pointBorderWidth: 2,
    borderColor: theme.value.foreground,
    backgroundColor: 'transparent',
    order: -1,
  };
}

/**
 * Where to cut the axis off, if anywhere. The first few epochs from a random start, or an earlier run that blew up,
 * can be so far off that all the rest would lie flat.
 */
export function lossCeiling(latest: HistoryPoint[][], earlier: HistoryPoint[][]): number | undefined {
  const highest = (curves: HistoryPoint[][], skippedShare = 0) =>
    curves
      .flatMap((curve) => curve.slice(Math.floor(skippedShare * curve.length)))
      .reduce((most, { loss, testLoss }) => Math.max(most, loss, testLoss ?? 0), 0);
  const all = [...latest, ...earlier];
  const ceiling = 1.5 * Math.min(highest(all, 0.05), 1.5 * highest(latest) || Infinity);
  return ceiling < highest(all) ? ceiling : undefined;
}
