// Searching and paging a list of columns, of which there may be thousands.
import { useSignal } from '@preact/signals';
import type { ColumnSummary } from '../../src/protocol/engine';
import { Button } from '../controls/button';
import { TextField } from '../controls/text-field';
import { formatCount } from '../format';

const COLUMNS_PER_PAGE = 30;

/** `controls` is empty while every column fits on one page. */
export function useColumnPages(columns: ColumnSummary[]) {
  const query = useSignal('');
  const wantedPage = useSignal(0);
  const paged = columns.length > COLUMNS_PER_PAGE;
  const needle = paged ? query.value.trim().toLowerCase() : '';
  const matches = columns.filter(({ name }) => name.toLowerCase().includes(needle));
  const lastPage = Math.max(0, Math.ceil(matches.length / COLUMNS_PER_PAGE) - 1);
  const page = Math.min(wantedPage.value, lastPage);
  const start = page * COLUMNS_PER_PAGE;
  const shown = matches.slice(start, start + COLUMNS_PER_PAGE);

  function search(text: string): void {
    query.value = text;
    wantedPage.value = 0;
  }

  const controls = paged && (
    <div class="pager">
      <TextField label="Find a column" placeholder="Find a column" value={query.value} onInput={search} />
      <Button disabled={page === 0} onClick={() => (wantedPage.value = page - 1)}>
        Previous
      </Button>
      <Button disabled={page === lastPage} onClick={() => (wantedPage.value = page + 1)}>
        Next
      </Button>
      <span class="muted">
        {shown.length === 0
          ? 'No match'
          : `${formatCount(start + 1)}–${formatCount(start + shown.length)} of ${formatCount(matches.length)}`}
      </span>
    </div>
  );
  return { matches, shown, controls };
}
