// Rows with equal whole numbers would be drawn on top of one another, so each is moved a little.
import type { Regions, Scatter } from '../../src/protocol/weights';

type Point = Scatter['points'][number];

export interface Mark {
  x: number;
  y: number;
  classIndex: number;
  /** With its true place. */
  point: Point;
}

/** Multiples of these two, less their whole parts, cover a square evenly. */
const STRIDES = { x: 0.7548776662, y: 0.569840291 };
const MOST_MOVE = 0.3;
const MOST_MOVE_SHARE = 0.03;

export function hasWholeNumbers(points: Point[]): boolean {
  return isWhole(points, 'x') || isWhole(points, 'y');
}

export function spreadOut(points: Point[], regions: Regions): Mark[] {
  const moverAlong = (axis: 'x' | 'y') => {
    const { least, greatest } = regions[axis];
    const reach = isWhole(points, axis) ? Math.min(MOST_MOVE, MOST_MOVE_SHARE * (greatest - least)) : 0;
    return (point: Point) => point[axis] + reach * (2 * ((point.line * STRIDES[axis]) % 1) - 1);
  };
  const [x, y] = [moverAlong('x'), moverAlong('y')];
  return points.map((point) => ({ x: x(point), y: y(point), classIndex: point.classIndex, point }));
}

function isWhole(points: Point[], axis: 'x' | 'y'): boolean {
  return points.every((point) => Number.isInteger(point[axis]));
}
