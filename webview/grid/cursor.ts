// A grid's active cell, the rows that are marked from it, and what keys and clicks do to them.
import { useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Span } from './geometry';
import { cellAfterKey, HEADER_ROW, type Cell } from './keys';
import type { PageCache } from './page-cache';

export interface GridActions<Row> {
  /** The user has moved to a row. It is told once the row has been loaded. */
  onSelect?: (row: Row) => void;
  /** Enter, or a double click. */
  onOpen?: (row: Row, column: number) => void;
  onClick?: (row: Row, column: number) => void;
  /** With this, Shift marks several rows, and Ctrl+A all of them. */
  onCopy?: (rows: Span) => void;
}

interface CursorOptions<Row> extends GridActions<Row> {
  rows: PageCache<Row>;
  columnCount: number;
  rowsPerPage: number;
  onHeader: (column: number) => void;
  /** Scrolls a cell into view. */
  show: (cell: Cell) => void;
}

export function useCursor<Row>(options: CursorOptions<Row>) {
  const { rows, columnCount, rowsPerPage, onSelect, onOpen, onCopy, onHeader, show } = options;
  const position = useSignal<Cell>({ row: 0, column: 0 });
  const marks = useSignal<{ anchor: number; span: Span } | undefined>(undefined);
  const owesSelect = useRef(false);
  const last = { row: rows.rowCount - 1, column: columnCount - 1 };
  const active = {
    row: Math.min(position.value.row, last.row),
    column: Math.min(position.value.column, last.column),
  };
  const activeRow = rows.row(active.row);

  useLayoutEffect(() => void (marks.value = undefined), [rows]);
  useLayoutEffect(() => {
    if (!owesSelect.current || !activeRow) return;
    owesSelect.current = false;
    onSelect?.(activeRow);
  });

  function moveTo(cell: Cell, { shiftKey }: { shiftKey: boolean }): void {
    const anchor = marks.value?.anchor ?? active.row;
    const span = { start: Math.min(anchor, cell.row), end: Math.max(anchor, cell.row) + 1 };
    marks.value = onCopy && shiftKey && span.start !== HEADER_ROW ? { anchor, span } : undefined;
    owesSelect.current = cell.row !== HEADER_ROW;
    position.value = cell;
  }

  /** Returns whether the key was the grid's. */
  function press(event: KeyboardEvent): boolean {
    const to = cellAfterKey(event, active, last, rowsPerPage);
    const key = event.ctrlKey || event.metaKey ? `Ctrl+${event.key.toLowerCase()}` : event.key;
    if (to) {
      moveTo(to, event);
      show(to);
    } else if (key === 'Enter' || key === ' ') {
      if (active.row === HEADER_ROW) onHeader(active.column);
      else if (key === ' ') moveTo(active, event);
      else if (activeRow) onOpen?.(activeRow, active.column);
    } else if (key === 'Ctrl+a' && onCopy) {
      marks.value = { anchor: 0, span: { start: 0, end: rows.rowCount } };
    } else if (key === 'Ctrl+c' && onCopy) {
      const row = Math.max(0, active.row);
      onCopy(marks.value?.span ?? { start: row, end: row + 1 });
    } else return false;
    return true;
  }

  return {
    active,
    moveTo,
    isMarked: (row: number) => !!marks.value && row >= marks.value.span.start && row < marks.value.span.end,
    /** Moves without selecting. */
    place(row: number): void {
      owesSelect.current = false;
      if (row !== active.row) marks.value = undefined;
      position.value = { row, column: active.column };
    },
    onKeyDown: (event: KeyboardEvent): void => {
      if (event.altKey || !press(event)) return;
      event.preventDefault();
      event.stopPropagation(); // Else the editor would act on the key as well.
    },
  };
}
