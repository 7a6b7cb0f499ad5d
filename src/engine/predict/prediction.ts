// Applies a model to one file, and gives the result as CSV or as plain data.
import type { Model } from '../../core/model/model';
import type { ReadOptions } from '../../core/options';
import type { Finding } from '../../core/report';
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
  writeCsv?(piece: Uint8Array): void | Promise<void>;
  /** Gets every row's likeliest class and its probabilities. */
  onRow?(predicted: number, probabilities: number[]): void;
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
  const names = model.table.header ? model.columns.map(({ name }) => name) : [];
  const survey = new Survey(kernel, createCellReader(kernel), source, options, names);

  let rowCount = 0;
  using scorer = new Scorer(kernel, model, survey, (batch, count) => {
    rowCount += count;
    for (let r = 0; onRow && r < count; r++) onRow(batch.predicted[r], batch.probabilitiesOf(r));
  });
  if (request.writeCsv) {
    using arena = kernel.arena();
    const codec = source.encoding === UTF8 ? undefined : await loadCodec(source.encoding);
    const encoder = codec?.getEncoder(source.encoding as 'utf8', { addBOM: false });
    for (const piece of csvPieces(arena, scorer, model, survey))
      await request.writeCsv(encoder ? encoder.write(piece.toString()) : piece);
  } else {
    while (scorer.next() > 0);
  }
  return { rowCount, findings: scorer.findings() };
}
