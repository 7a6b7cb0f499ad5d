// A read-only grid that draws only the rows and columns in view.
import type { ComponentChildren, CSSProperties } from 'preact';
import { useId, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { useCursor, type GridActions } from './cursor';
import { useDrawnOffset } from './drawn-offset';
import { columnEdges, columnsBetween, indicesOf, positionShowing, ROW_HEIGHT } from './geometry';
import { HEADER_ROW, type Cell } from './keys';
import type { PageCache } from './page-cache';
import { useViewport } from './viewport';

export interface GridColumn<Row> {
  title: string;
  /** The header's tooltip, if its title is not enough. */
  hint?: string;
  width: number;
  class: string;
  /** Stays in view while the rest scroll sideways, if there is room. Such columns come first. */
  pinned?: boolean;
  /** Its cells name their rows. */
  namesRows?: boolean;
  sorted?: 'ascending' | 'descending';
  onSort?: () => void;
  cell(row: Row): { content: ComponentChildren; title?: string; class?: string; style?: CSSProperties };
}

interface GridProps<Row> extends GridActions<Row> {
  label: string;
  columns: GridColumn<Row>[];
  rows: PageCache<Row>;
  isSelected?: (row: Row) => boolean;
  /** Each new object brings that row into view and makes it the active one. */
  target?: { row: number };
  takesFocus?: boolean;
}

const MOST_PINNED_SHARE = 0.45;

export function Grid<Row>({
  label,
  columns,
  rows,
  isSelected,
  target,
  takesFocus,
  ...actions
}: GridProps<Row>) {
  const id = useId();
  const view = useViewport(rows.rowCount);
  const edges = useMemo(() => columnEdges(columns.map(({ width }) => width)), [columns]);
  const cursor = useCursor({
    ...actions,
    rows,
    columnCount: columns.length,
    rowsPerPage: Math.max(1, Math.floor(view.height / ROW_HEIGHT)),
    onHeader: (column) => columns[column].onSort?.(),
    show,
  });
  const { active } = cursor;

  const pinnedCount = columns.filter(
    ({ pinned }, i) => pinned && edges[i + 1] <= view.width * MOST_PINNED_SHARE,
  ).length;
  const pinnedWidth = edges[pinnedCount];
  const rowSpan = view.geometry.rowsAt(view.offset);
  const isLoaded = indicesOf(rowSpan).every((row) => rows.row(row));
  const drawnOffset = useDrawnOffset(view.offset, { isLoaded });
  const shownRows = indicesOf(view.geometry.rowsAt(drawnOffset));
  const shownColumns = [
    ...indicesOf({ start: 0, end: pinnedCount }),
    ...indicesOf(columnsBetween(edges, view.left + pinnedWidth, view.left + view.width)),
  ];
  const activeRowShown = active.row === HEADER_ROW || shownRows.includes(active.row);
  const idOf = ({ row, column }: Cell) => `${id}-${row}-${column}`;

  useLayoutEffect(() => void rows.want(rowSpan), [rows, rowSpan.start, rowSpan.end]);
  useLayoutEffect(() => {
    if (takesFocus) view.scrollerProps.ref.current?.focus({ preventScroll: true });
  }, []);
  useLayoutEffect(() => {
    if (!target || view.height === 0) return;
    // Whoever has just sorted from the header stays on it.
    if (active.row !== HEADER_ROW || target.row !== 0) cursor.place(target.row);
    view.scrollTo(view.left, offsetShowing(target.row));
  }, [target, view.height === 0]);

  // The active row stays in view when the grid gives up room.
  const wasShown = useRef(false);
  useLayoutEffect(() => {
    if (wasShown.current && view.height > 0) view.scrollTo(view.left, offsetShowing(active.row));
  }, [view.height]);
  useLayoutEffect(() => void (wasShown.current = activeRowShown));

  function offsetShowing(row: number): number {
    if (row === HEADER_ROW) return view.offset;
    return positionShowing(row * ROW_HEIGHT, (row + 1) * ROW_HEIGHT, view.offset, view.height);
  }

  function show({ row, column }: Cell): void {
    const [start, end] = [edges[column] - pinnedWidth, edges[column + 1] - pinnedWidth];
    view.scrollTo(positionShowing(start, end, view.left, view.width - pinnedWidth), offsetShowing(row));
  }

  function cellProps(cell: Cell, own?: { class?: string; style?: CSSProperties }) {
    const { row, column } = cell;
    const isPinned = column < pinnedCount;
    const isActive = row === active.row && column === active.column;
    return {
      id: idOf(cell),
      'aria-colindex': column + 1,
      class: [columns[column].class, own?.class, isPinned && 'pinned', isActive && 'active']
        .filter(Boolean)
        .join(' '),
      style: {
        ...own?.style,
        left: `${edges[column] - (isPinned ? 0 : view.left)}px`,
        width: `${columns[column].width}px`,
      },
      onMouseDown: (event: MouseEvent) => cursor.moveTo(cell, event),
    };
  }

  function drawHeader(column: number) {
    const { title, hint = title, sorted, onSort } = columns[column];
    return (
      <div
        key={column}
        {...cellProps({ row: HEADER_ROW, column }, { class: onSort && 'sortable' })}
        role="columnheader"
        aria-sort={sorted}
        title={hint}
        onClick={onSort}
      >
        {title}
      </div>
    );
  }

  /** A row's elements are kept for whichever row takes its place on the screen. */
  function drawRow(rowIndex: number, slot: number) {
    const row = rows.row(rowIndex);
    return (
      <div
        key={slot}
        role="row"
        aria-rowindex={rowIndex + 2}
        aria-busy={!row}
        aria-selected={isSelected && (cursor.isMarked(rowIndex) || (!!row && isSelected(row)))}
        style={{ top: `${(rowIndex + 1) * ROW_HEIGHT - drawnOffset}px` }}
      >
        {shownColumns.map((column) => {
          const cell = row && columns[column].cell(row);
          return (
            <div
              key={column}
              {...cellProps({ row: rowIndex, column }, cell)}
              role={columns[column].namesRows ? 'rowheader' : 'gridcell'}
              title={cell?.title}
              onClick={() => row && actions.onClick?.(row, column)}
              onDblClick={() => row && actions.onOpen?.(row, column)}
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
      aria-busy={!isLoaded}
      aria-multiselectable={!!actions.onCopy}
      aria-rowcount={rows.rowCount + 1}
      aria-colcount={columns.length}
      aria-activedescendant={
        activeRowShown && shownColumns.includes(active.column) ? idOf(active) : undefined
      }
      style={{ '--row-height': `${ROW_HEIGHT}px` }}
      onKeyDown={cursor.onKeyDown}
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
            {shownColumns.map(drawHeader)}
          </div>
          {shownRows.map(drawRow)}
        </div>
      </div>
    </div>
  );
}
