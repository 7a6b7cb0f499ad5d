// Training rows that the model splits without a miss.
import type { Finding } from '../../report';
import type { Evidence } from './check';

export function separable({ metrics }: Evidence): Finding[] {
  if (metrics.train.accuracy < 1) return [];
  const message =
    'The classes are separable: the model gets every training row right. How sure it sounds then depends on the penalty rather than the data, so trust its choices more than its probabilities, and check that no column gives the label away.';
  return [{ code: 'separable', message }];
}
