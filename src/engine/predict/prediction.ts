// Applies a model to one file, and gives the result as CSV or as plain data.
import type { Model } from '../../core/model/model';
import type { ReadOptions } from '../../core/options';
import type { Finding } from '../../core/report';
import { quoted } from '../../core/wording';
import type { SourceSpec } from '../../protocol/engine';
import { createCellReader } from '../kernel/cell-reader';
import { compileKernel, Kernel } from '../kernel/kernel';
import { loadCodec, UTF8 } from '../read/encoding';
import { Source } from '../read/source';
import { Survey } from '../read/survey';
import { csvPieces } from './csv-output';
import { Scorer } from './scorer';

export interface PredictRequest {
  /** The folder that holds kernel.wasm. */
  assets: string;
  model: Model;
  source: SourceSpec;
  options: ReadOptions;
  /** Gets the CSV in the input's encoding. It must be done with each piece when its promise ends. */
  writeCsv?: (piece: Uint8Array) => void | Promise<void>;
  /** Gets every row's likeliest class and its probabilities. */
  onRow?: (predicted: number, probabilities: number[]) => void;
}

export interface PredictSummary {
  rowCount: number;
  findings: Finding[];
}

export async function predictFile(request: PredictRequest): Promise<PredictSummary> {
  const { model, options, onRow } = request;
  const kernel = new Kernel(compileKernel(request.assets));
  using source = new Source(request.source);
  await source.decode(options.encoding, () => undefined);
  const { header } = model.table;
  const names = header ? model.columns.map(({ name }) => name) : [];
  const survey = new Survey(kernel, createCellReader(kernel), source, options, { names, header });

  let rowCount = 0;
  using scorer = new Scorer(kernel, model, survey, (batch, count) => {
    rowCount += count;
    for (let r = 0; onRow && r < count; r++) onRow(batch.predicted[r], batch.probabilitiesOf(r));
  });
  if (!request.writeCsv) {
    while (scorer.next() > 0);
    return { rowCount, findings: scorer.findings() };
  }
  using arena = kernel.arena();
  const { encode, mark, findings } = await outputEncoding(source, model.classes);
  if (mark) await request.writeCsv(encode(Buffer.from('\ufeff')));
  // Each piece is written while the next is made.
  let writing: void | Promise<void> = undefined;
  try {
    for (const piece of csvPieces(arena, scorer, model, survey)) {
      await writing;
      writing = request.writeCsv(encode(piece));
    }
  } finally {
    await writing;
  }
  return { rowCount, findings: [...scorer.findings(), ...findings] };
}

interface OutputEncoding {
  encode: (utf8: Buffer) => Uint8Array;
  /** Whether to start with a byte order mark. */
  mark: boolean;
  findings: Finding[];
}

/** The input's own encoding, unless that would turn letters of a class into question marks. */
async function outputEncoding({ encoding, start }: Source, classes: string[]): Promise<OutputEncoding> {
  const asInput: OutputEncoding = { encode: (utf8) => utf8, mark: start > 0, findings: [] };
  if (encoding === UTF8) return asInput;
  const codec = await loadCodec(encoding);
  const encode = (utf8: Buffer) => codec.encode(utf8.toString(), encoding, { addBOM: false });
  const lost = classes.find((name) => codec.decode(codec.encode(name, encoding), encoding) !== name);
  if (lost === undefined) return { ...asInput, encode };
  const message = `The predictions are written as UTF-8, because ${encoding} cannot spell the class ${quoted(lost)}.`;
  return { ...asInput, mark: true, findings: [{ code: 'changed-encoding', message }] };
}
