// The choice of the columns to train on.
import { roleOf, withFeatures, withIgnored } from '../../src/protocol/choices';
import type { ColumnSummary } from '../../src/protocol/engine';
import { useColumnPages } from '../columns/column-pages';
import { LinkButton } from '../controls/button';
import { Checkbox } from '../controls/checkbox';
import { state, train } from '../host';

export function FeaturePicker({ columns }: { columns: ColumnSummary[] }) {
  const options = state.options.value;
  const candidates = columns.filter((column) => roleOf(options, column) !== 'label');
  const { matches, shown, controls } = useColumnPages(candidates);
  return (
    <section class="drawer" aria-label="Columns to train on">
      <div class="toolbar">
        {controls}
        <LinkButton onClick={() => train((current) => withFeatures(current, matches))}>Use all</LinkButton>
        <LinkButton onClick={() => train((current) => withIgnored(current, matches))}>Use none</LinkButton>
      </div>
      <div class="checklist">
        {shown.map((column) => {
          const used = roleOf(options, column) === 'feature';
          const change = used ? withIgnored : withFeatures;
          return (
            <Checkbox
              key={column.name}
              checked={used}
              onToggle={() => train((current) => change(current, [column]))}
            >
              {column.name}
            </Checkbox>
          );
        })}
      </div>
    </section>
  );
}
