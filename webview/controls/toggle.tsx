import type { ComponentChildren } from 'preact';

interface ToggleProps {
  children: ComponentChildren;
  pressed: boolean;
  hint: string;
  onClick: () => void;
}

/** A small button that stays down. The toolkit has none. */
export function Toggle({ children, pressed, hint, onClick }: ToggleProps) {
  return (
    <button type="button" class="toggle" aria-pressed={pressed} title={hint} onClick={onClick}>
      {children}
    </button>
  );
}
