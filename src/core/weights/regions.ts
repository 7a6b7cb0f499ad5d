// Which class wins at each point of a plane of two number columns.
//
// The logits are a sum over columns: z(x, y) = rest + f(x) + g(y). f and g are known at the values of real rows,
// and are drawn straight between those. That is exact for a plain number, and needs no knowledge of its encoding.
import { argmax } from './logits';

/** A column's value in one row, and its share of that row's logits. */
export interface Knot {
  value: number;
  logits: number[];
}

export interface Regions {
  x: { least: number; greatest: number };
  y: { least: number; greatest: number };
  /** The plane is cut into side × side cells. */
  side: number;
  /** For each row of cells, from the least y: its runs of one class, from the least x. */
  rows: [classIndex: number, cellCount: number][][];
}

const SIDE = 240;
const MARGIN_SHARE = 0.04;

/** Each list of knots has at least one. `rest` is the share of the bias and of all other columns. */
export function decisionRegions(rest: number[], xKnots: Knot[], yKnots: Knot[]): Regions {
  const [x, y] = [axisThrough(xKnots), axisThrough(yKnots)];
  const logits = [...rest];
  const rows = y.shares.map((yShare) => {
    const runs: Regions['rows'][number] = [];
    for (const xShare of x.shares) {
      for (let k = 0; k < logits.length; k++) logits[k] = rest[k] + xShare[k] + yShare[k];
      const winner = argmax(logits);
      const run = runs.at(-1);
      if (run?.[0] === winner) run[1]++;
      else runs.push([winner, 1]);
    }
    return runs;
  });
  return { x: x.range, y: y.range, side: SIDE, rows };
}

/** The knots' range with a margin, and the column's share of the logits in the middle of each cell. */
function axisThrough(unsorted: Knot[]): { range: Regions['x']; shares: number[][] } {
  const sorted = unsorted.toSorted((a, b) => a.value - b.value);
  const [first, last] = [sorted[0], sorted[sorted.length - 1]];
  const span = last.value - first.value;
  const margin = span * MARGIN_SHARE || Math.max(1, Math.abs(first.value) * MARGIN_SHARE);
  // Between knots that nearly meet, float32's rounding would tilt the line.
  const knots = [first];
  for (const knot of sorted) if (knot.value - knots[knots.length - 1].value > span / SIDE) knots.push(knot);

  const range = { least: first.value - margin, greatest: last.value + margin };
  let next = 1;
  const shares = Array.from({ length: SIDE }, (_, cell) => {
    if (knots.length === 1) return first.logits;
    const value = range.least + ((cell + 0.5) / SIDE) * (range.greatest - range.least);
    while (next < knots.length - 1 && knots[next].value < value) next++;
    const [from, to] = [knots[next - 1], knots[next]];
    const along = (value - from.value) / (to.value - from.value);
    return from.logits.map((logit, k) => logit + along * (to.logits[k] - logit));
  });
  return { range, shares };
}
