// The text of a .softmax.json file. docs/model-file.md describes the format.
import * as z from 'zod/mini';
import { InputError } from '../errors';
import { kindOf } from '../features/encoding';
import { MOST_CLASSES } from '../limits';
import { trainOptionsSchema } from '../options';
import { quoted } from '../wording';
import { FORMAT, FORMAT_VERSION, type Model } from './model';

/** One line for each setting and for each feature's weights, so that two models diff well. */
export function formatModel(model: Model): string {
  const block = (open: string, items: string[], close: string, indent: string) =>
    `${open}\n${items.map((item) => `${indent}  ${item}`).join(',\n')}\n${indent}${close}`;
  const fields = (object: object) =>
    Object.entries(object).map(([key, value]) => `"${key}": ${JSON.stringify(value)}`);
  const { columns, ...settings } = model;
  const columnBlocks = columns.map(({ weights, ...column }) => {
    const rows = block(
      '[',
      weights.map((row) => JSON.stringify(row)),
      ']',
      '      ',
    );
    return block('{', [...fields(column), `"weights": ${rows}`], '}', '    ');
  });
  return `${block('{', [...fields(settings), `"columns": ${block('[', columnBlocks, ']', '  ')}`], '}', '')}\n`;
}

export function parseModel(text: string): Model {
  const json = parseJson(text);
  const stamp = z.object({ format: z.literal(FORMAT), version: z.int() }).safeParse(json);
  if (!stamp.success) throw new InputError('bad-model', 'this is not a Softmax for CSV model file.');
  if (stamp.data.version > FORMAT_VERSION) {
    throw new InputError(
      'bad-model',
      `the model is in format ${stamp.data.version}, from a later release. Update Softmax for CSV to use it.`,
    );
  }
  const parsed = modelSchema().safeParse(json);
  if (!parsed.success) throw damaged(`${quoted(parsed.error.issues[0].path.join('.'))} is missing or wrong`);

  const model = parsed.data;
  const isRow = (row: number[]) => row.length === model.classes.length;
  if (!isRow(model.bias)) throw damaged('the bias does not match the classes');
  for (const { name, encoding, weights } of model.columns) {
    const featureCount = kindOf(encoding.kind)
      .steps(encoding)
      .reduce((count, step) => count + step.names.length, 0);
    const isWhole =
      weights.length === featureCount &&
      weights.every(isRow) &&
      (encoding.kind !== 'text' || encoding.idf.length === featureCount);
    if (!isWhole) throw damaged(`the weights of ${quoted(name)} do not match its encoding`);
  }
  return model;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw damaged('it is not complete JSON');
  }
}

function damaged(cause: string): InputError {
  return new InputError('bad-model', `the model file is damaged: ${cause}. Restore it, or train again.`);
}

function modelSchema(): z.ZodMiniType<Model> {
  // A plain loop checks these: a model may hold millions of them.
  const isFloat32 = (value: unknown) => typeof value === 'number' && Math.abs(value) < 1e30;
  const isRow = (row: unknown) => Array.isArray(row) && row.every(isFloat32);
  const row = z.custom<number[]>(isRow);
  const matrix = z.custom<number[][]>((rows) => Array.isArray(rows) && rows.every(isRow));
  const texts = z.custom<string[]>(
    (items) => Array.isArray(items) && items.every((item) => typeof item === 'string'),
  );

  const knots = z
    .array(z.number())
    .check(z.refine((items) => items.every((knot, i) => i === 0 || knot > items[i - 1])));
  const frame = { center: z.number(), scale: z.number().check(z.gt(0)), flagMissing: z.boolean() };
  const encoding = z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('number'), decimal: z.enum(['.', ',']), ...frame, fill: z.number(), knots }),
    z.object({
      kind: z.literal('date'),
      order: z.enum(['day-first', 'month-first']),
      ...frame,
      hasTime: z.boolean(),
    }),
    z.object({ kind: z.literal('category'), levels: texts, pooled: texts }),
    z.object({
      kind: z.literal('text'),
      analyzer: z.enum(['words', 'words-any-script']),
      terms: texts,
      idf: row,
    }),
  ]);
  const columnName = { name: z.string(), number: z.int().check(z.gte(1)) };
  const scores = z.object({ rows: z.int(), accuracy: z.number(), logLoss: z.number() });
  return z.object({
    format: z.literal(FORMAT),
    version: z.literal(FORMAT_VERSION),
    classes: z.array(z.string()).check(z.minLength(2), z.maxLength(MOST_CLASSES)),
    label: z.array(z.object(columnName)),
    table: z.object({ header: z.boolean(), columnCount: z.int() }),
    options: trainOptionsSchema,
    metrics: z.object({ train: scores, test: z.optional(scores) }),
    bias: row,
    columns: z.array(z.object({ ...columnName, encoding, weights: matrix })).check(z.minLength(1)),
  });
}
