// Invented tables for the editor tests.
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

export const SPECIES = ['ash', 'birch', 'cedar'];

/** Row `i` is of species `i % 3`, which its height and width mostly give away. Its soil tells nothing. */
export function trees(rowCount = 90) {
  const random = xoroshiro128plus(1);
  const near = (centre) => (centre + 5 * uniformFloat64(random)).toFixed(3);
  return Array.from({ length: rowCount }, (_, i) => ({
    height: near(10 + 3 * (i % 3)),
    width: near(i % 3 === 1 ? 4 : 1),
    soil: uniformFloat64(random) < 0.5 ? 'clay' : 'sand',
    species: SPECIES[i % 3],
  }));
}

/** For cells that need no quotes. */
export function csv(rows, delimiter = ',') {
  return [Object.keys(rows[0]), ...rows.map(Object.values)]
    .map((cells) => cells.join(delimiter) + '\n')
    .join('');
}

/** Columns x1, x2, … of random digits, then the label. */
export function wideTable({ rowCount, columnCount, classCount }) {
  const random = xoroshiro128plus(2);
  const digit = (_, j) => [`x${j + 1}`, Math.floor(10 * uniformFloat64(random))];
  return Array.from({ length: rowCount }, (_, i) => ({
    ...Object.fromEntries(Array.from({ length: columnCount }, digit)),
    label: `k${String(i % classCount).padStart(2, '0')}`,
  }));
}
