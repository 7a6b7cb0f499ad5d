// A dataset's features by name, and any of its rows as the model sees them.
import { type Feature, listFeatures } from '../../core/weights/features';
import type { FeatureRow } from '../../core/weights/logits';
import type { Dataset } from '../fit/dataset';
import type { EncodedRows } from '../kernel/batch';

export function featuresOf({ layout, features }: Dataset): Feature[] {
  return listFeatures(
    layout,
    features.map(({ name }) => name),
  );
}

export async function featureRows(dataset: Dataset, rows: number[]): Promise<FeatureRow[]> {
  const { denseCount } = dataset.shape;
  const { sources, positions } = await dataset.encodeRows(rows);
  return sources.map((source, i) => featureRowOf(source, positions[i], denseCount));
}

export function featureRowOf(
  { dense, starts, entries }: EncodedRows,
  position: number,
  denseCount: number,
): FeatureRow {
  const row = new Map(dense.subarray(position * denseCount, (position + 1) * denseCount).entries());
  const values = new Float32Array(entries.buffer, entries.byteOffset, entries.length);
  // A word that a text repeats may have several entries.
  for (let at = 2 * starts[position]; at < 2 * starts[position + 1]; at += 2)
    row.set(entries[at], (row.get(entries[at]) ?? 0) + values[at + 1]);
  return Array.from(row, ([index, value]) => ({ index, value }));
}
