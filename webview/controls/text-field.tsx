import { useLayoutEffect, useRef } from 'preact/hooks';
import type { TextField as ToolkitTextField } from '@vscode/webview-ui-toolkit';
import './toolkit';

interface TextFieldProps {
  label: string;
  value: string;
  placeholder?: string;
  disabled?: boolean;
  /** At every key. */
  onInput?: (text: string) => void;
  /** At Enter, or on leaving the field. */
  onCommit?: (text: string) => void;
}

export function TextField({
  label,
  value,
  placeholder = '',
  disabled = false,
  onInput,
  onCommit,
}: TextFieldProps) {
  const field = useRef<ToolkitTextField>(null);
  // Only a new value is written, so that a render in mid-word keeps what has been typed.
  useLayoutEffect(() => {
    if (field.current) field.current.value = value;
  }, [value]);
  return (
    <vscode-text-field
      ref={field}
      placeholder={placeholder}
      disabled={disabled}
      onInput={(event) => onInput?.(event.currentTarget.value)}
      onChange={(event) => onCommit?.(event.currentTarget.value)}
    >
      {label}
    </vscode-text-field>
  );
}
