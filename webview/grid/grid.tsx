// A read-only grid that draws only the rows and columns in view.
import { useSignal } from '@preact/signals';
import type { ComponentChildren, CSSProperties } from 'preact';
import { useId, useLayoutEffect, useMemo } from 'preact/hooks';
import { columnEdges, columnsBetween, indicesOf, positionShowing, ROW_HEIGHT } from './geometry';
import { cellAfterKey, type Cell } from './keys';
import type { PageCache } from './page-cache';
import { useViewport } from './viewport';

export interface GridColumn<Row> {
  title: string;
  width: number;
  class: string;
  /** Stays in view while the rest scroll sideways, if there is room. Such columns come first. */
  pinned?: boolean;
  cell(row: Row): { content: ComponentChildren; title?: string; class?: string; style?: CSSProperties };
}

interface GridProps<Row> {
  label: string;
  columns: GridColumn<Row>[];
  rows: PageCache<Row>;
}

const MOST_PINNED_SHARE = 0.45;

export function Grid<Row>({ label, columns, rows }: GridProps<Row>) {
  const id = useId();
  const view = useViewport(rows.rowCount);
  const active = useSignal<Cell>({ row: 0, column: 0 });
  const edges = useMemo(() => columnEdges(columns.map(({ width }) => width)), [columns]);

  const pinnedCount = columns.filter(
    ({ pinned }, i) => pinned && edges[i + 1] <= view.width * MOST_PINNED_SHARE,
  ).length;
  const pinnedWidth = edges[pinnedCount];
  const rowSpan = view.geometry.rowsAt(view.offset);
  const shownRows = indicesOf(rowSpan);
  const shownColumns = [
    ...indicesOf({ start: 0, end: pinnedCount }),
    ...indicesOf(columnsBetween(edges, view.left + pinnedWidth, view.left + view.width)),
  ];
  const activeShown = shownRows.includes(active.value.row) && shownColumns.includes(active.value.column);

  useLayoutEffect(() => void rows.want(rowSpan), [rows, rowSpan.start, rowSpan.end]);

  function onKeyDown(event: KeyboardEvent): void {
    const last = { row: rows.rowCount - 1, column: columns.length - 1 };
    const to = cellAfterKey(event, active.value, last, Math.max(1, Math.floor(view.height / ROW_HEIGHT)));
    if (!to) return;
    event.preventDefault();
    active.value = to;
    const [start, end] = [edges[to.column] - pinnedWidth, edges[to.column + 1] - pinnedWidth];
    view.scrollTo(
      positionShowing(start, end, view.left, view.width - pinnedWidth),
      positionShowing(to.row * ROW_HEIGHT, (to.row + 1) * ROW_HEIGHT, view.offset, view.height),
    );
  }

  function placeOf(column: number): CSSProperties {
    const left = column < pinnedCount ? edges[column] : edges[column] - view.left;
    return { left: `${left}px`, width: `${columns[column].width}px` };
  }
  const classOf = (column: number) => `${columns[column].class} ${column < pinnedCount ? 'pinned' : ''}`;

  function drawRow(rowIndex: number) {
    const row = rows.row(rowIndex);
    return (
      <div
        key={rowIndex}
        role="row"
        aria-rowindex={rowIndex + 2}
        aria-busy={!row}
        aria-selected={rowIndex === active.value.row}
        style={{ top: `${(rowIndex + 1) * ROW_HEIGHT - view.offset}px` }}
      >
        {shownColumns.map((column) => {
          const cell = row && columns[column].cell(row);
          const isActive = rowIndex === active.value.row && column === active.value.column;
          return (
            <div
              key={column}
              id={`${id}-${rowIndex}-${column}`}
              role="gridcell"
              aria-colindex={column + 1}
              class={`${classOf(column)} ${cell?.class ?? ''} ${isActive ? 'active' : ''}`}
              style={{ ...cell?.style, ...placeOf(column) }}
              title={cell?.title}
              onMouseDown={() => (active.value = { row: rowIndex, column })}
            >
              {cell?.content}
            </div>
          );
        })}
      </div>
    );
  }

  return (
    <div
      {...view.scrollerProps}
      class="grid"
      role="grid"
      tabIndex={0}
      aria-label={label}
      aria-readonly="true"
      aria-rowcount={rows.rowCount + 1}
      aria-colcount={columns.length}
      aria-activedescendant={activeShown ? `${id}-${active.value.row}-${active.value.column}` : undefined}
      style={{ '--row-height': `${ROW_HEIGHT}px` }}
      onKeyDown={onKeyDown}
    >
      <div
        class="grid-extent"
        style={{
          width: `${edges[columns.length]}px`,
          height: `${view.geometry.scrollHeight + ROW_HEIGHT}px`,
        }}
      >
        <div
          class="grid-window"
          style={{ width: `${view.width}px`, height: `${view.height + ROW_HEIGHT}px` }}
        >
          <div role="row" aria-rowindex={1} class="grid-header">
            {shownColumns.map((column) => (
              <div
                key={column}
                role="columnheader"
                aria-colindex={column + 1}
                class={classOf(column)}
                style={placeOf(column)}
                title={columns[column].title}
              >
                {columns[column].title}
              </div>
            ))}
          </div>
          {shownRows.map(drawRow)}
        </div>
      </div>
    </div>
  );
}
