// Turns stored cells into the features of a batch. Nothing encoded is kept: each pass does this per tile.
import { allocate, allocateZeros, clear, List } from './arena';
import { Batch, ENTRY_BYTES } from './batch';
import { ROLE_TEST, ROLE_TRAIN } from '../core/evaluate/roles';
import {
  NO_FEATURE,
  STEP_HOUR,
  STEP_LEVEL,
  STEP_MISSING,
  STEP_NUMBER,
  STEP_SEASON,
  STEP_TREND,
  STEP_WEEKDAY,
} from './codes';
import { COLUMN_BYTES, ROWS } from './tile';
import { Column, columnCells } from './column';
import {
  encodeHour,
  encodeMissing,
  encodeNumber,
  encodeSeason,
  encodeTrend,
  encodeWeekday,
} from './encode-dense';

@unmanaged
class Step {
  /** In stored units: the feature is (cell − center) × factor, and `fill` where the cell is odd. */
  center: f64;
  factor: f32;
  fill: f32;
  kind: i32;
  column!: Column;
  /** The first dense feature written. */
  feature: usize;
  /** i32 feature by dictionary code; see NO_FEATURE. */
  map: usize;
  /** Where the current rows' cells are, and room to gather them. */
  cells: usize;
  gathered: usize;
}

const STEP_BYTES: usize = offsetof<Step>();

/** Kept side by side because they are read together. */
@unmanaged
class Term {
  idf: f32;
  /** Where the term's entry was last written, as a byte offset. It is checked before it is trusted. */
  entryOffset: u32;
}

@unmanaged
export class Encoder {
  batch!: Batch;
  denseSteps!: List;
  sparseSteps!: List;
  /** A Term for each feature. */
  terms: usize;
  /** For each row of the shard, padded to whole tiles: a u16 class and a u8 role. 0 when only predicting. */
  labels: usize;
  roles: usize;
}

export function createEncoder(batch: Batch, labels: usize, roles: usize): Encoder {
  const encoder = changetype<Encoder>(allocateZeros(batch.arena, offsetof<Encoder>()));
  encoder.batch = batch;
  encoder.denseSteps = List.create(batch.arena);
  encoder.sparseSteps = List.create(batch.arena);
  encoder.terms = allocateZeros(batch.arena, batch.featureCount * offsetof<Term>());
  encoder.labels = labels;
  encoder.roles = roles;
  return encoder;
}

export function addDenseStep(
  encoder: Encoder,
  kind: i32,
  column: Column,
  feature: usize,
  center: f64,
  factor: f32,
  fill: f32,
): void {
  const step = addStep(encoder.denseSteps, kind, column);
  step.feature = feature;
  step.center = center;
  step.factor = factor;
  step.fill = fill;
}

export function addSparseStep(encoder: Encoder, kind: i32, column: Column): i32 {
  addStep(encoder.sparseSteps, kind, column);
  return <i32>(encoder.sparseSteps.size / STEP_BYTES) - 1;
}

export function setStepMap(encoder: Encoder, stepIndex: usize, map: usize): void {
  changetype<Step>(encoder.sparseSteps.data + stepIndex * STEP_BYTES).map = map;
}

export function setIdf(encoder: Encoder, feature: usize, idf: f32): void {
  changetype<Term>(encoder.terms + feature * offsetof<Term>()).idf = idf;
}

/** Encodes the first `rowCount` rows of a tile. */
export function encodeTile(encoder: Encoder, tile: i32, rowCount: usize): void {
  encode(encoder, tile, 0, rowCount);
  if (!encoder.roles) return;
  const first = <usize>tile * ROWS;
  setTargets(encoder.batch, encoder.labels + first * 2, encoder.roles + first);
}

const GATHERED_LABELS = memory.data(ROWS * 2);
const GATHERED_ROLES = memory.data(ROWS);

/** Encodes the rows whose i32 indices are at `rows`. */
export function encodeRows(encoder: Encoder, rows: usize, rowCount: usize): void {
  encode(encoder, 0, rows, rowCount);
  if (!encoder.roles) return;
  clear(GATHERED_ROLES, ROWS);
  for (let r: usize = 0; r < rowCount; r++) {
    const row = <usize>load<u32>(rows + r * 4);
    store<u16>(GATHERED_LABELS + r * 2, load<u16>(encoder.labels + row * 2));
    store<u8>(GATHERED_ROLES + r, load<u8>(encoder.roles + row));
  }
  setTargets(encoder.batch, GATHERED_LABELS, GATHERED_ROLES);
}

function addStep(steps: List, kind: i32, column: Column): Step {
  const step = changetype<Step>(steps.append(STEP_BYTES));
  step.kind = kind;
  step.column = column;
  step.gathered = allocate(steps.arena, (kind == STEP_TREND || kind == STEP_HOUR ? 2 : 1) * COLUMN_BYTES);
  return step;
}

function setTargets(batch: Batch, labels: usize, roles: usize): void {
  const one = f32x4.splat(1);
  for (let r: usize = 0; r < ROWS; r += 4) {
    const role = i32x4.extend_low_i16x8_u(i16x8.extend_low_i8x16_u(v128.load32_zero(roles + r)));
    v128.store(batch.labels + r * 4, v128.load16x4_u(labels + r * 2));
    v128.store(batch.trainWeights + r * 4, v128.and(one, i32x4.eq(role, i32x4.splat(ROLE_TRAIN))));
    v128.store(batch.testWeights + r * 4, v128.and(one, i32x4.eq(role, i32x4.splat(ROLE_TEST))));
  }
}

function encode(encoder: Encoder, tile: i32, rows: usize, rowCount: usize): void {
  const batch = encoder.batch;
  for (let at: usize = 0; at < COLUMN_BYTES; at += 16) v128.store(batch.dense + at, f32x4.splat(1));
  const denseEnd = encoder.denseSteps.data + encoder.denseSteps.size;
  for (let pointer = encoder.denseSteps.data; pointer < denseEnd; pointer += STEP_BYTES) {
    const step = changetype<Step>(pointer);
    const cells = rows ? gather(step, rows, rowCount) : columnCells(step.column, tile);
    const out = batch.dense + step.feature * COLUMN_BYTES;
    if (step.kind == STEP_NUMBER) encodeNumber(cells, out, <f32>step.center, step.factor, step.fill);
    else if (step.kind == STEP_MISSING) encodeMissing(cells, out);
    else if (step.kind == STEP_TREND) encodeTrend(cells, out, step.center, step.factor);
    else if (step.kind == STEP_SEASON) encodeSeason(cells, out);
    else if (step.kind == STEP_WEEKDAY) encodeWeekday(cells, out);
    else encodeHour(cells, out);
  }
  // Cells beyond the last row are whatever the memory held, and even a weight of 0 would not cancel an infinity.
  for (let j: usize = 0; rowCount < ROWS && j < batch.denseCount; j++) {
    for (let r = rowCount; r < ROWS; r++) store<f32>(batch.dense + j * COLUMN_BYTES + r * 4, 0);
  }
  if (encoder.sparseSteps.size) encodeSparse(encoder, tile, rows, rowCount);
}

function gather(step: Step, rows: usize, rowCount: usize): usize {
  const withTime = step.kind == STEP_TREND || step.kind == STEP_HOUR;
  for (let r: usize = 0; r < rowCount; r++) {
    const row = <usize>load<u32>(rows + r * 4);
    const cell = columnCells(step.column, <i32>(row / ROWS)) + (row % ROWS) * 4;
    store<u32>(step.gathered + r * 4, load<u32>(cell));
    if (withTime) store<u32>(step.gathered + r * 4, load<u32>(cell, COLUMN_BYTES), COLUMN_BYTES);
  }
  return step.gathered;
}

function encodeSparse(encoder: Encoder, tile: i32, rows: usize, rowCount: usize): void {
  const entries = encoder.batch.entries;
  const starts = encoder.batch.entryStarts;
  const firstStep = encoder.sparseSteps.data;
  const stepsEnd = firstStep + encoder.sparseSteps.size;
  for (let pointer = firstStep; pointer < stepsEnd; pointer += STEP_BYTES) {
    const step = changetype<Step>(pointer);
    step.cells = rows ? gather(step, rows, rowCount) : columnCells(step.column, tile);
  }
  entries.size = 0;
  for (let r: usize = 0; r < rowCount; r++) {
    // A row holds each feature once at most.
    let out = entries.reserve(encoder.batch.featureCount * ENTRY_BYTES);
    for (let pointer = firstStep; pointer < stepsEnd; pointer += STEP_BYTES) {
      const step = changetype<Step>(pointer);
      const cell = load<u32>(step.cells + r * 4);
      if (step.kind == STEP_LEVEL) {
        const feature = load<i32>(step.map + <usize>cell * 4);
        store<i32>(out, feature);
        store<f32>(out, 1, 4);
        out += <usize>(feature != NO_FEATURE) * ENTRY_BYTES;
      } else {
        out = encodeTerms(encoder.terms, step.map, cell, out);
      }
    }
    entries.size = out - entries.data;
    store<u32>(starts + r * 4, entries.size, 4);
  }
  for (let r = rowCount; r < ROWS; r++) store<u32>(starts + r * 4, entries.size, 4);
}

/** Writes count × idf for each term of one text cell, scaled to unit length. Returns the end of the entries. */
function encodeTerms(terms: usize, map: usize, chunks: usize, first: usize): usize {
  let out = first;
  const last = chunks + <usize>load<u32>(chunks) * 4;
  for (let chunk = chunks + 4; chunk <= last; chunk += 4) {
    const mapped = load<i32>(map + <usize>load<u32>(chunk) * 4);
    if (mapped >= 0) out = inline.always(addTerm(terms, mapped, first, out));
    if (mapped >= NO_FEATURE) continue;
    for (let item = map - <usize>mapped * 4; load<i32>(item) != NO_FEATURE; item += 4) {
      out = inline.always(addTerm(terms, load<i32>(item), first, out));
    }
  }
  let squares: f32 = 0;
  for (let entry = first; entry < out; entry += ENTRY_BYTES)
    squares += load<f32>(entry, 4) * load<f32>(entry, 4);
  const factor = <f32>1 / sqrt(squares);
  for (let entry = first; entry < out; entry += ENTRY_BYTES)
    store<f32>(entry, load<f32>(entry, 4) * factor, 4);
  return out;
}

function addTerm(terms: usize, feature: i32, first: usize, out: usize): usize {
  const term = changetype<Term>(terms + <usize>feature * offsetof<Term>());
  const earlier = first + term.entryOffset;
  if ((<i32>(earlier < out)) & (<i32>(load<i32>(earlier) == feature))) {
    store<f32>(earlier, load<f32>(earlier, 4) + term.idf, 4);
    return out;
  }
  term.entryOffset = <u32>(out - first);
  store<i32>(out, feature);
  store<f32>(out, term.idf, 4);
  return out + ENTRY_BYTES;
}
