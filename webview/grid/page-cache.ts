// The few pages of rows around those on screen.
import { signal } from '@preact/signals';
import { indicesOf, type Span } from './geometry';

export const PAGE_ROWS = 64;
export const MOST_PAGES = 16;

/** A cache serves one set of rows. Another run gets another cache, so a late reply cannot reach the screen. */
export class PageCache<Row> {
  /** The last page that was asked for could not be had. */
  readonly lost = signal(false);
  /** In the order of their arrival. */
  private readonly pages = signal(new Map<number, Row[]>());
  private wanted: number[] = [];
  private loading = false;

  /** `fetchRows` gives null when the rows are no longer to be had. */
  constructor(
    readonly rowCount: number,
    private readonly fetchRows: (indices: number[]) => Promise<Row[] | null>,
  ) {}

  /** A component that calls this is drawn again when a page arrives. */
  row(index: number): Row | undefined {
    return this.pages.value.get(Math.floor(index / PAGE_ROWS))?.[index % PAGE_ROWS];
  }

  /** Loads a screenful at a time, so that pages which were only scrolled past are never asked for. */
  async want({ start, end }: Span): Promise<void> {
    this.wanted = indicesOf({ start: Math.floor(start / PAGE_ROWS), end: Math.ceil(end / PAGE_ROWS) });
    if (this.loading) return;
    this.loading = true;
    try {
      for (let pages = this.missing(); pages.length > 0; pages = this.missing()) {
        const fetched = await Promise.all(pages.map((page) => this.fetchRows(this.indicesOn(page))));
        this.lost.value = fetched.includes(null);
        for (const [i, rows] of fetched.entries()) if (rows) this.store(pages[i], rows);
        if (this.lost.peek()) return;
      }
    } finally {
      this.loading = false;
    }
  }

  private missing(): number[] {
    return this.wanted.filter((page) => !this.pages.peek().has(page));
  }

  private indicesOn(page: number): number[] {
    return indicesOf({ start: page * PAGE_ROWS, end: Math.min(this.rowCount, (page + 1) * PAGE_ROWS) });
  }

  private store(page: number, rows: Row[]): void {
    const pages = new Map(this.pages.peek()).set(page, rows);
    for (const old of pages.keys()) {
      if (pages.size > MOST_PAGES && !this.wanted.includes(old)) pages.delete(old);
    }
    this.pages.value = pages;
  }
}
