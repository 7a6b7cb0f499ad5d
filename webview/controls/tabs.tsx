import type { Signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import './toolkit';

interface TabsProps {
  label: string;
  tabs: { id: string; title: string; View: FunctionComponent }[];
  active: Signal<string>;
}

/** Only the active tab's view exists, so the others ask the host for nothing. */
export function Tabs({ label, tabs, active }: TabsProps) {
  return (
    <vscode-panels
      aria-label={label}
      activeid={active.value}
      onChange={(event) => {
        // The changes of controls within a view bubble up to here as well.
        if (event.target === event.currentTarget) active.value = event.currentTarget.activeid;
      }}
    >
      {tabs.map(({ id, title }) => (
        <vscode-panel-tab id={id}>{title}</vscode-panel-tab>
      ))}
      {tabs.map(({ id, View }) => (
        <vscode-panel-view id={`${id}-view`}>{id === active.value && <View />}</vscode-panel-view>
      ))}
    </vscode-panels>
  );
}
