// The dense features of numbers and dates. Each function reads one tile's cells and writes whole feature columns.
import { COLUMN_BYTES } from './tile';
import { ones, sine } from './simd';

const DAYS_A_YEAR: f32 = 365.2425;

export function encodeNumber(cells: usize, out: usize, center: f32, factor: f32, fill: f32): void {
  const centers = f32x4.splat(center);
  const factors = f32x4.splat(factor);
  const fills = f32x4.splat(fill);
  for (let at: usize = 0; at < COLUMN_BYTES; at += 32) {
    const a = v128.load(cells + at);
    const b = v128.load(cells + at, 16);
    v128.store(out + at, v128.bitselect(f32x4.mul(f32x4.sub(a, centers), factors), fills, isPresent(a)));
    v128.store(out + at, v128.bitselect(f32x4.mul(f32x4.sub(b, centers), factors), fills, isPresent(b)), 16);
  }
}

/** Holds a feature between 0 and 1. */
export function clampToUnit(out: usize): void {
  for (let at = out; at < out + COLUMN_BYTES; at += 16) {
    v128.store(at, f32x4.pmin(f32x4.pmax(v128.load(at), f32x4.splat(0)), ones()));
  }
}

export function encodeMissing(cells: usize, out: usize): void {
  for (let at: usize = 0; at < COLUMN_BYTES; at += 16) {
    v128.store(out + at, v128.andnot(f32x4.splat(1), isPresent(v128.load(cells + at))));
  }
}

/** Days and their fractions are centred apart, because float32 could not hold their sum. */
export function encodeTrend(cells: usize, out: usize, center: f64, factor: f32): void {
  for (let at: usize = 0; at < COLUMN_BYTES; at += 16) {
    const days = f32x4.sub(v128.load(cells + at), f32x4.splat(<f32>floor(center)));
    const fraction = f32x4.sub(
      v128.load(cells + at, COLUMN_BYTES),
      f32x4.splat(<f32>(center - floor(center))),
    );
    v128.store(
      out + at,
      v128.and(f32x4.mul(f32x4.add(days, fraction), f32x4.splat(factor)), isPresent(days)),
    );
  }
}

export function encodeSeason(cells: usize, out: usize): void {
  for (let at: usize = 0; at < COLUMN_BYTES; at += 16) {
    storeCircle(out + at, f32x4.div(v128.load(cells + at), f32x4.splat(DAYS_A_YEAR)));
  }
}

export function encodeHour(cells: usize, out: usize): void {
  for (let at: usize = 0; at < COLUMN_BYTES; at += 16)
    storeCircle(out + at, v128.load(cells + at, COLUMN_BYTES));
}

/** Seven 0/1 features, Monday first. Day 0 was a Thursday. */
export function encodeWeekday(cells: usize, out: usize): void {
  const seven = f32x4.splat(7);
  for (let at: usize = 0; at < COLUMN_BYTES; at += 16) {
    const days = f32x4.add(v128.load(cells + at), f32x4.splat(3));
    const weekday = f32x4.sub(days, f32x4.mul(f32x4.floor(f32x4.div(days, seven)), seven));
    for (let day: usize = 0; day < 7; day++) {
      v128.store(
        out + day * COLUMN_BYTES + at,
        v128.and(f32x4.splat(1), f32x4.eq(weekday, f32x4.splat(<f32>day))),
      );
    }
  }
}

/** The sine and the cosine, as two features. */
function storeCircle(out: usize, turns: v128): void {
  const present = isPresent(turns);
  v128.store(out, v128.and(sine(turns), present));
  v128.store(out, v128.and(sine(f32x4.add(turns, f32x4.splat(0.25))), present), COLUMN_BYTES);
}

function isPresent(cells: v128): v128 {
  return f32x4.eq(cells, cells);
}
