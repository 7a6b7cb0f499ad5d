// The size of a tile, in the type of addresses. A tile holds each column as 64 cells of four bytes.
import { TILE_ROWS } from './codes';

export const ROWS: usize = TILE_ROWS;
export const COLUMN_BYTES: usize = ROWS * 4;
