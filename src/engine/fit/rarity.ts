// Finds number columns whose spread rests on a few rows, such as a pixel that is nearly always blank.
// A sample can miss those rows, and a solver is slow to notice what it can gain on them.
import type { Dataset } from './dataset';

/** For each number column, its greatest squared standard score: about one row in so many decides its spread. */
export function rarities({ features, encodings }: Dataset): number[] {
  return encodings.flatMap((encoding, position) => {
    if (encoding.kind !== 'number') return [];
    const { least, greatest } = features[position].facts;
    return [(Math.max(greatest - encoding.center, encoding.center - least, 0) / encoding.scale) ** 2];
  });
}
