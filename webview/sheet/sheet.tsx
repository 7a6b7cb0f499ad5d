// The parts of a tab that is read from top to bottom, as Weights and Learn are.
import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import type { Result } from '../../src/protocol/panel';
import { state } from '../host';

interface WithResultProps {
  /** Shown while there is no finished run. */
  otherwise: ComponentChildren;
  children: (result: Result) => ComponentChildren;
}

/** During a run, what the one before it showed stays in place, dimmed. */
export function WithResult({ otherwise, children }: WithResultProps) {
  const result = state.result.value;
  const running = state.status.value.kind === 'running';
  if (!result) return <p class="empty muted">{otherwise}</p>;
  return (
    <div class={running ? 'parts superseded' : 'parts'} aria-busy={running}>
      {children(result)}
    </div>
  );
}

export function Part({ title, children }: { title: string; children: ComponentChildren }) {
  const id = useId();
  return (
    <section class="part" aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      {children}
    </section>
  );
}

/** A table that scrolls within its own box, by keyboard too. */
export function Table({
  label,
  kind = '',
  children,
}: {
  label: string;
  kind?: string;
  children: ComponentChildren;
}) {
  return (
    <div class={`table-box ${kind}`} role="group" aria-label={label} tabIndex={0}>
      <table aria-label={label}>{children}</table>
    </div>
  );
}

/** A header cell for a name from the file, which may be too long to show whole. */
export function NameCell({ scope, name }: { scope: 'row' | 'col'; name: string }) {
  return (
    <th scope={scope} title={name}>
      <span class="name">{name}</span>
    </th>
  );
}
