import type { ComponentChildren } from 'preact';
import './toolkit';

interface CheckboxProps {
  children: ComponentChildren;
  checked: boolean;
  onToggle: () => void;
}

export function Checkbox({ children, checked, onToggle }: CheckboxProps) {
  return (
    <vscode-checkbox
      checked={checked}
      onChange={(event) => {
        // The toolkit also reports the changes that a render makes.
        if (event.currentTarget.checked !== checked) onToggle();
      }}
    >
      {children}
    </vscode-checkbox>
  );
}
