// Draws decision regions on a chart: a tint, an outline and a name for each, so that none is told by colour alone.
import type { Chart } from 'chart.js';
import type { Regions } from '../../src/protocol/weights';
import { drawLabel } from '../charts/canvas';
import { theme } from '../charts/theme';
import { markOf } from './class-marks';

/** All three are shares of the plot. The middle is counted from the bottom left. */
export interface Area {
  classIndex: number;
  share: number;
  middle: { x: number; y: number };
}

const TINT = 0.14;
const LEAST_NAMED_SHARE = 0.01;
const MOST_NAME_LENGTH = 20;

/** Largest first. */
export function areasOf(regions: Regions): Area[] {
  const { side } = regions;
  const sums = new Map<number, { count: number; x: number; y: number }>();
  for (const { classIndex, row, start, count } of runsOf(regions)) {
    const sum = sums.get(classIndex) ?? { count: 0, x: 0, y: 0 };
    sums.set(classIndex, {
      count: sum.count + count,
      x: sum.x + count * (start + count / 2),
      y: sum.y + count * (row + 0.5),
    });
  }
  return Array.from(sums, ([classIndex, { count, x, y }]) => ({
    classIndex,
    share: count / side ** 2,
    middle: { x: x / count / side, y: y / count / side },
  })).sort((a, b) => b.share - a.share);
}

export function paintRegions({ ctx, chartArea }: Chart, regions: Regions): void {
  const { side } = regions;
  const cells = new OffscreenCanvas(side, side).getContext('2d');
  if (!cells) return;
  const below = new Int32Array(side);
  for (const { classIndex, row, start, count } of runsOf(regions)) {
    const top = side - 1 - row;
    Object.assign(cells, { globalAlpha: TINT, fillStyle: markOf(classIndex).colour }).fillRect(
      start,
      top,
      count,
      1,
    );
    Object.assign(cells, { globalAlpha: 0.5, fillStyle: theme.peek().text });
    for (let x = start; x < start + count; x++) {
      if ((x === start && x > 0) || (row > 0 && below[x] !== classIndex)) cells.fillRect(x, top, 1, 1);
      below[x] = classIndex;
    }
  }
  ctx.drawImage(cells.canvas, chartArea.left, chartArea.top, chartArea.width, chartArea.height);
}

export function writeRegionNames({ ctx, chartArea }: Chart, areas: Area[], classes: string[]): void {
  for (const { classIndex, middle } of areas.filter(({ share }) => share >= LEAST_NAMED_SHARE)) {
    const name = classes[classIndex];
    const text = name.length > MOST_NAME_LENGTH ? `${name.slice(0, MOST_NAME_LENGTH - 1)}…` : name;
    const reach = ctx.measureText(text).width / 2 + 2;
    const x = Math.min(Math.max(reach, middle.x * chartArea.width), chartArea.width - reach);
    drawLabel(ctx, text, chartArea.left + x, chartArea.bottom - middle.y * chartArea.height);
  }
}

function* runsOf({ rows }: Regions) {
  for (const [row, runs] of rows.entries()) {
    let start = 0;
    for (const [classIndex, count] of runs) {
      yield { classIndex, row, start, count };
      start += count;
    }
  }
}
