// Reads W and b from what NumPy, TensorFlow, PyTorch or Keras prints, from JSON, or from lines of numbers.
import { InputError } from '../errors';
import { counted, quoted } from '../wording';

const LIST = /\[([^[\]]*)\]/g;
const MATRIX = /\[\s*(?:\[[^[\]]*\][\s,]*)+\]/;

/**
 * Returns (1 + inputCount, classCount), with b first. W may have a row for each input, or one for each class as
 * in PyTorch; a square one is taken as PyTorch's if it is printed as a tensor. A missing b is zeros.
 */
export function parsePastedWeights(text: string, inputCount: number, classCount: number): number[][] {
  if (/\.\.\.|…/.test(text)) throw refusal('are cut short by "...". Print them with .tolist()');
  const hasShape = (rows: number[][], height: number, width: number) =>
    rows.length === height && rows.every((row) => row.length === width);
  const readings = readingsOf(text);
  for (const { rows, bias = new Array<number>(classCount).fill(0) } of readings) {
    const byInput = hasShape(rows, inputCount, classCount);
    const byClass = hasShape(rows, classCount, inputCount) && (!byInput || /\btensor\(/.test(text));
    if (!byInput && !byClass) continue;
    if (bias.length !== classCount)
      throw refusal(`have ${counted(bias.length, 'number')} in b, but there are ${classCount} classes`);
    return [bias, ...(byClass ? rows[0].map((_, j) => rows.map((row) => row[j])) : rows)];
  }
  const [{ rows }] = readings;
  const widths = [...new Set(rows.map((row) => row.length))].join(' or ');
  const found = rows.length === 0 ? 'no numbers' : `${counted(rows.length, 'row')} of ${widths}`;
  const model = `${counted(inputCount, 'feature')} and ${classCount} classes`;
  throw refusal(
    `have ${found}, but with ${model} W must be ${inputCount} × ${classCount} or ${classCount} × ${inputCount}`,
  );
}

/** Brackets tell W from b. Without them, the last line may be either. */
function readingsOf(text: string): { rows: number[][]; bias?: number[] }[] {
  const listsIn = (part: string) => Array.from(part.matchAll(LIST), (match) => numbersIn(match[1]));
  const matrix = MATRIX.exec(text)?.[0];
  if (matrix) return [{ rows: listsIn(matrix), bias: listsIn(text.replace(matrix, '')).at(0) }];
  const rows = text.includes('[')
    ? listsIn(text)
    : text
        .split('\n')
        .map(numbersIn)
        .filter((row) => row.length > 0);
  return [{ rows }, { rows: rows.slice(0, -1), bias: rows.at(-1) }];
}

function numbersIn(list: string): number[] {
  return (list.match(/[^\s,;]+/g) ?? []).map((word) => {
    const value = Number(word.replace('−', '-'));
    if (!Number.isFinite(Math.fround(value)))
      throw refusal(`hold ${quoted(word)}, which is not a usable number`);
    return value;
  });
}

function refusal(fault: string): InputError {
  return new InputError('bad-start', `the starting weights ${fault}.`);
}
