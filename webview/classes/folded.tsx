// A long list, of which only the start is shown until the rest is asked for.
import { useSignal } from '@preact/signals';
import { LinkButton } from '../controls/button';
import { formatCount } from '../format';

const SHOWN_AT_FIRST = 8;
/** A list this short is not worth folding. */
const MOST_UNFOLDED = 12;
const MOST_SHOWN = 1000;

export function useFolded<Item>(items: Item[], noun: string) {
  const expanded = useSignal(false);
  if (items.length <= MOST_UNFOLDED) return { shown: items, toggle: null };
  const rest =
    items.length > MOST_SHOWN ? `The first ${formatCount(MOST_SHOWN)}` : `All ${formatCount(items.length)}`;
  return {
    shown: items.slice(0, expanded.value ? MOST_SHOWN : SHOWN_AT_FIRST),
    toggle: (
      <LinkButton onClick={() => (expanded.value = !expanded.value)}>
        {expanded.value ? `Fewer ${noun}` : `${rest} ${noun}`}
      </LinkButton>
    ),
  };
}
