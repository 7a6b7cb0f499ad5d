// The range that several runs of one length cover, epoch by epoch.
import type { HistoryPoint } from '../report';

export interface Band {
  runCount: number;
  least: HistoryPoint[];
  greatest: HistoryPoint[];
}

/** There is at least one curve, and all have the same epochs. */
export function bandOf(curves: HistoryPoint[][]): Band {
  const edge = (pick: (...values: number[]) => number) =>
    curves[0].map((first, i) => {
      const point = { ...first };
      for (const key of Object.keys(first) as (keyof HistoryPoint)[])
        point[key] = pick(...curves.map((curve) => curve[i][key] ?? NaN));
      return point;
    });
  return { runCount: curves.length, least: edge(Math.min), greatest: edge(Math.max) };
}
