import type { ComponentChildren } from 'preact';
import './toolkit';

interface ButtonProps {
  children: ComponentChildren;
  onClick: () => void;
  appearance?: 'primary' | 'secondary';
  disabled?: boolean;
  /** For a button that shows and hides something: whether that is shown. */
  expanded?: boolean;
}

export function Button({
  children,
  onClick,
  appearance = 'secondary',
  disabled = false,
  expanded,
}: ButtonProps) {
  return (
    <vscode-button appearance={appearance} disabled={disabled} aria-expanded={expanded} onClick={onClick}>
      {children}
      {expanded !== undefined && <span class={expanded ? 'chevron open' : 'chevron'} />}
    </vscode-button>
  );
}

/** An action within a sentence. */
export function LinkButton({ children, onClick }: Pick<ButtonProps, 'children' | 'onClick'>) {
  return (
    <button type="button" class="link" onClick={onClick}>
      {children}
    </button>
  );
}
