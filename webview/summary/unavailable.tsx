// What stands in for results that a run cannot give.
import { LinkButton } from '../controls/button';
import { state, train } from '../host';

export function Unavailable({ what }: { what: string }) {
  if (state.status.value.kind === 'running') return <p class="empty muted">Waiting for the run to end…</p>;
  return (
    <p class="empty muted late">
      {what} cannot be shown{state.stale.value && ', as the file has changed'}.{' '}
      <LinkButton onClick={() => train()}>Start a new run</LinkButton>
    </p>
  );
}
