// Rows that repeat an earlier row, cell for cell.
import type { Finding } from '../../report';
import { counted } from '../../wording';
import type { Evidence } from './check';

/** A stray twin, as real measurements have, changes no score. */
const LEAST_SHARE = 0.02;

export function duplicateRows({ table, rowHashes: { hashes, rows, oneIn } }: Evidence): Finding[] {
  const seen = new Set<number>();
  const lines: number[] = [];
  for (let i = 0; i < hashes.length; i++) {
    if (seen.has(hashes[i])) lines.push(table.lines[rows[i]]);
    else seen.add(hashes[i]);
  }
  if (lines.length < Math.max(2, LEAST_SHARE * hashes.length)) return [];
  const count =
    oneIn === 1
      ? counted(lines.length, 'row')
      : `About ${Math.round((100 * lines.length) / hashes.length)}% of the rows`;
  const message = `${count} repeat an earlier row exactly. A held-out row with a twin in training makes the score look better than it is; remove the copies unless they are separate cases.`;
  return [{ code: 'duplicate-rows', message, lines: lines.slice(0, 20) }];
}
