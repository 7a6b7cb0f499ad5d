// Finds the columns that would mislead a model: row ids, constants, and those that give the label away.
import type { Finding } from '../report';
import { counted, listed, quoted } from '../wording';
import { foldText, isMissingMeasure, levelKey, type Row } from './cells';
import { type Labels, UNLABELLED } from './labels';
import { nameWords } from './names';
import { sum } from './storage';
import type { Column, Table } from './table';

export interface LeftOut {
  column: Column;
  code: 'id-column' | 'constant-column' | 'label-leak';
  /** Completes "… is left out because". */
  reason: string;
}

/** In a smaller table, any of these patterns may be chance. */
const LEAST_ROWS = 10;
const ID_NAMES = new Set([
  'id',
  'uuid',
  'guid',
  'key',
  'index',
  'idx',
  'row',
  'rowid',
  'no',
  'nr',
  'number',
  '#',
]);

export async function findLeftOut(
  table: Table,
  candidates: Column[],
  label: Column[],
  labels: Labels,
): Promise<LeftOut[]> {
  const sampled = table.sample.rows
    .map((row) => ({ row, key: label.map(({ index }) => sampleKey(row, index)).join() }))
    .filter(({ key }) => key !== '');
  const isLarge = sum(labels.classCounts) >= LEAST_ROWS;
  const leftOut: LeftOut[] = [];
  for (const column of candidates) {
    if (await isConstant(table, column)) {
      leftOut.push({ column, code: 'constant-column', reason: 'it is the same in every row' });
      continue;
    }
    const leak = isLarge && (await describeLeak(table, column, labels, sampled));
    if (leak) leftOut.push({ column, code: 'label-leak', reason: leak });
    else if (await isId(table, column)) {
      leftOut.push({
        column,
        code: 'id-column',
        reason: 'it numbers or names the rows, which says nothing about new ones',
      });
    }
  }
  return leftOut;
}

/** One finding a column, unless many are left out for one reason. */
export function leftOutFindings(leftOut: LeftOut[]): Finding[] {
  return [...new Set(leftOut.map(({ code }) => code))].flatMap((code): Finding[] => {
    const group = leftOut.filter((each) => each.code === code);
    if (group.length <= 2 || code === 'label-leak') {
      return group.map(({ column, reason }) => ({
        code,
        column: column.name,
        message: `${quoted(column.name)} is left out because ${reason}.`,
      }));
    }
    const names = listed(group.map(({ column }) => quoted(column.name)));
    return [
      {
        code,
        message: `${counted(group.length, 'column')} are left out: ${names}. In each case, ${group[0].reason}.`,
      },
    ];
  });
}

async function isConstant(table: Table, column: Column): Promise<boolean> {
  const { storage, facts } = column;
  if (storage.kind === 'number' || storage.kind === 'date') {
    return facts.least > facts.greatest || (facts.least === facts.greatest && sum(facts.odd.counts) === 0);
  }
  if (storage.kind === 'text' || facts.spellingCount > 64) return false;
  const { texts, counts } = await table.values(column);
  return new Set(texts.filter((_, code) => counts[code] > 0).map(levelKey)).size <= 1;
}

async function isId(table: Table, column: Column): Promise<boolean> {
  const { index, name, storage, facts } = column;
  const { rowCount, sample } = table;
  if (storage.kind === 'category') {
    if (rowCount < LEAST_ROWS || facts.spellingCount < rowCount / 2) return false;
    return (
      facts.spellingCount >= 0.95 * rowCount * (sample.filled(index).length / sample.rows.length) &&
      isSampleDistinct(table, column)
    );
  }
  if (storage.kind !== 'number' || facts.greatest - facts.least < 0.9 * (rowCount - 1)) return false;
  const words = nameWords(name);
  const isNamed =
    ID_NAMES.has(words.at(-1) ?? '') ||
    words[0] === 'id' ||
    words[0] === 'unnamed' ||
    (sample.layout.header && name === 'column 1');
  if (!isNamed && (rowCount < LEAST_ROWS || facts.greatest - facts.least > 1.1 * rowCount)) return false;
  const isWhole = (cell: string) => Number.isInteger(sample.reader.number(cell, storage.decimal));
  if (!(facts.wholeNumbers || sample.filled(index).every(isWhole)) || !isSampleDistinct(table, column))
    return false;
  if (isNamed) return true;
  // Without a telling name, only a count of the rows will do: nearly every whole number in a range, once each.
  const values = (await table.measures(column)).filter((value) => !isNaN(value)).sort();
  return values.length > 0.9 * rowCount && values.every((value, i) => value !== values[i - 1]);
}

function isSampleDistinct({ sample }: Table, { index }: Column): boolean {
  return new Set(sample.filled(index)).size >= 0.95 * sample.filled(index).length;
}

function sampleKey(row: Row, index: number): string {
  const text = row.cell(index);
  return text === '' || isNaN(Number(text)) ? foldText(text) : String(Number(text));
}

/** The sample clears nearly every column within a few rows. Only a suspect is then compared in full. */
async function describeLeak(
  table: Table,
  column: Column,
  labels: Labels,
  sampled: { row: Row; key: string }[],
): Promise<string | undefined> {
  const { index, storage } = column;
  const couldBeCopy = storage.kind === 'category' || storage.kind === 'number';
  if (
    couldBeCopy &&
    isOneToOne(
      sampled.length,
      (i) => sampled[i].key,
      (i) => sampleKey(sampled[i].row, index),
    )
  ) {
    const { texts, codes } = await table.levels(column);
    const keys = texts.map((text) =>
      storage.kind === 'number' && !isNaN(Number(text)) ? String(Number(text)) : foldText(text),
    );
    const rows = labelledRows(labels);
    if (
      isOneToOne(
        rows.length,
        (i) => labels.classOfRow[rows[i]],
        (i) => keys[codes[rows[i]]],
      )
    ) {
      return 'it is the label under other names, and would not be known for new rows';
    }
  }

  const hasBlanks =
    storage.kind === 'category' || storage.kind === 'text' || sum(column.facts.odd.counts) > 0;
  const isFilled = (row: Row) => !isMissingMeasure(row.cell(index));
  const onlyKey = hasBlanks ? sampled.find(({ row }) => isFilled(row))?.key : undefined;
  if (!hasBlanks || sampled.some(({ row, key }) => isFilled(row) !== (key === onlyKey))) return undefined;
  const filled = await table.filled(column);
  const rows = labelledRows(labels);
  const only = labels.classOfRow[rows.find((row) => filled[row] === 1) ?? rows[0]];
  const isExact =
    labels.classCounts[only] >= 3 &&
    rows.every((row) => (filled[row] === 1) === (labels.classOfRow[row] === only));
  return isExact
    ? `it is filled in exactly for the rows of class ${quoted(labels.classes[only])}, so it gives the label away`
    : undefined;
}

function labelledRows({ classOfRow }: Labels): Uint32Array {
  return Uint32Array.from(classOfRow.keys()).filter((row) => classOfRow[row] !== UNLABELLED);
}

function isOneToOne<A, B>(count: number, left: (i: number) => A, right: (i: number) => B): boolean {
  const forward = new Map<A, B>();
  const taken = new Set<B>();
  for (let i = 0; i < count; i++) {
    const [a, b] = [left(i), right(i)];
    if (forward.has(a) ? forward.get(a) !== b : taken.has(b)) return false;
    forward.set(a, b);
    taken.add(b);
  }
  return true;
}
