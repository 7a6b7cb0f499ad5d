import './toolkit';

interface TextAreaProps {
  label: string;
  value: string;
  placeholder: string;
  onInput: (text: string) => void;
}

export function TextArea({ label, value, placeholder, onInput }: TextAreaProps) {
  return (
    <vscode-text-area
      value={value}
      placeholder={placeholder}
      rows={5}
      resize="vertical"
      onInput={(event) => onInput(event.currentTarget.value)}
    >
      {label}
    </vscode-text-area>
  );
}
