// Whether a row's prediction is right, by shape as well as by colour.
import type { PredictionRow } from '../../src/protocol/engine';

export function Mark({ row }: { row: PredictionRow }) {
  if (row.actual === null) return <span class="mark" />;
  const right = row.actual === row.predicted;
  return (
    <span class={right ? 'mark right' : 'mark wrong'} role="img" aria-label={right ? 'right' : 'wrong'}>
      {right ? '✓' : '✗'}
    </span>
  );
}
