// Where a key takes the active cell of a grid.
import { clamp } from './geometry';

export const HEADER_ROW = -1;

export interface Cell {
  row: number;
  column: number;
}

export interface KeyPress {
  key: string;
  ctrlKey: boolean;
  metaKey: boolean;
}

/** Returns nothing for a key that is not the grid's. Only the up arrow leads into the header. */
export function cellAfterKey(press: KeyPress, from: Cell, last: Cell, rowsPerPage: number): Cell | undefined {
  const { row, column } = from;
  const toCorner = press.ctrlKey || press.metaKey;
  const moves: Partial<Record<string, Cell>> = toCorner
    ? { Home: { row: 0, column: 0 }, End: last }
    : {
        ArrowUp: { row: row - 1, column },
        ArrowDown: { row: row + 1, column },
        ArrowLeft: { row, column: column - 1 },
        ArrowRight: { row, column: column + 1 },
        PageUp: { row: row - rowsPerPage, column },
        PageDown: { row: row + rowsPerPage, column },
        Home: { row, column: 0 },
        End: { row, column: last.column },
      };
  const to = moves[press.key];
  const firstRow = press.key === 'ArrowUp' || (row === HEADER_ROW && to?.row === row) ? HEADER_ROW : 0;
  return to && { row: clamp(to.row, firstRow, last.row), column: clamp(to.column, 0, last.column) };
}
