// Lines above the table that were taken for titles, and could have been data.
import type { Finding } from '../../report';
import type { Layout } from '../../table/layout';
import { listed } from '../../wording';

export function skippedLines({ titleLines }: Layout): Finding[] {
  if (titleLines.length === 0) return [];
  const subject =
    titleLines.length === 1 ? `Line ${titleLines[0]} was` : `Lines ${listed(titleLines.map(String))} were`;
  const message = `${subject} skipped as a title above the table. If that is wrong, set how many lines to skip.`;
  return [{ code: 'skipped-lines', message, lines: titleLines }];
}
