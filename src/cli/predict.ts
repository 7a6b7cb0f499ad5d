// softmax predict
import { readFileSync } from 'node:fs';
import { parseModel } from '../core/model/file';
import { readOptionsSchema } from '../core/options';
import { counted } from '../core/wording';
import { refuseOverwrite, writeAtomically } from '../engine/output';
import { predictFile, type PredictRequest } from '../engine/predict/prediction';
import { concerning } from './failure';
import { type Flags, parseFlags } from './flags';
import { formatFindings } from './report';

export async function predict(modelPath: string, path: string, flags: Flags): Promise<void> {
  const options = parseFlags(readOptionsSchema, flags);
  const { out, json } = flags;
  if (out !== undefined) await concerning(out, () => refuseOverwrite(out, [path, modelPath]));
  const model = await concerning(modelPath, () => parseModel(readFileSync(modelPath, 'utf8')));

  const predictions: string[] = [];
  const probabilities: number[][] = [];
  const onRow = (predicted: number, row: number[]) => {
    predictions.push(model.classes[predicted]);
    probabilities.push(row);
  };
  const source = { kind: 'file', name: path, path } as const;
  const run = (writeCsv: PredictRequest['writeCsv']) =>
    concerning(path, () =>
      predictFile({ assets: __dirname, model, source, options, writeCsv, onRow: json ? onRow : undefined }),
    );
  const { rowCount, findings } =
    out === undefined
      ? await run(json ? undefined : print)
      : await concerning(out, () =>
          writeAtomically(out, (write) => run((piece) => concerning(out, () => write(piece)))),
        );

  if (json) return printJson({ classes: model.classes, findings, predictions }, probabilities);
  for (const line of formatFindings(findings)) console.error(line);
  if (out !== undefined) console.error(`Wrote ${counted(rowCount, 'prediction')} to ${out}.`);
}

function print(piece: Uint8Array | string): Promise<void> {
  return new Promise((resolve, reject) =>
    process.stdout.write(piece, (error) => (error ? reject(error) : resolve())),
  );
}

/** In pieces, because the whole may be longer than a string can be. */
async function printJson(head: object, probabilities: number[][]): Promise<void> {
  const rowsAPiece = 2000;
  await print(`${JSON.stringify(head).slice(0, -1)},"probabilities":[`);
  for (let first = 0; first < probabilities.length; first += rowsAPiece) {
    await print(
      (first > 0 ? ',' : '') + JSON.stringify(probabilities.slice(first, first + rowsAPiece)).slice(1, -1),
    );
  }
  await print(']}\n');
}
