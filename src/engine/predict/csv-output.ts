// Predictions as CSV, in the delimiter, decimal mark and line ends of the input.
import type { Model } from '../../core/model/model';
import { uniqueNames } from '../../core/table/names';
import { TILE_ROWS } from '../../kernel/codes';
import type { Arena } from '../kernel/kernel';
import type { Survey } from '../read/survey';
import { csvLine } from '../spreadsheet';
import type { Scorer } from './scorer';

const PIECE_BYTES = 1 << 20;
/** A probability and its delimiter. */
const NUMBER_BYTES = 9;

/** Yields UTF-8. A piece lasts until the one after the next is asked for, so it can be written meanwhile. */
export function* csvPieces(
  arena: Arena,
  scorer: Scorer,
  { classes }: Model,
  survey: Survey,
): Generator<Buffer> {
  const { kernel } = arena;
  const { delimiter, names, columnCount } = survey.layout;
  const header = uniqueNames([...names, 'prediction', 'confidence', ...classes.map((name) => `p(${name})`)]);
  yield Buffer.from(csvLine(header, delimiter) + (survey.usesCrlf ? '\r\n' : '\n'));

  const classCells = classes.map((name) => Buffer.from(csvLine([name], delimiter)));
  const classBounds = arena.zeros(Uint32Array, classes.length + 1);
  classBounds[0] = arena.allocate(classCells.reduce((total, { length }) => total + length, 16));
  for (const [k, bytes] of classCells.entries())
    classBounds[k + 1] = classBounds[k] + bytes.copy(kernel.bytes(classBounds[k], bytes.length));

  const decimal = (delimiter === ',' ? '.' : scorer.decimal).charCodeAt(0);
  const addedBytes =
    TILE_ROWS *
    (columnCount + Math.max(...classCells.map(({ length }) => length)) + NUMBER_BYTES * (classes.length + 3));
  let [start, spare, capacity, size] = [0, 0, 0, 0];
  for (
    let { offset } = scorer.reader, count: number;
    (count = scorer.next()) > 0;
    { offset } = scorer.reader
  ) {
    const needed = scorer.reader.offset - offset + addedBytes;
    if (size + needed > capacity && size > 0) {
      yield kernel.bytes(start, size);
      [start, spare, size] = [spare, start, 0];
    }
    if (needed > capacity) {
      capacity = Math.max(PIECE_BYTES, 2 * needed);
      [start, spare] = [arena.allocate(capacity), arena.allocate(capacity)];
    }
    const end = kernel.calls.writeRows(
      scorer.reader.splitter,
      scorer.batch.pointer,
      count,
      classBounds.byteOffset,
      decimal,
      survey.usesCrlf,
      start + size,
    );
    size = (end >>> 0) - start;
  }
  if (size > 0) yield kernel.bytes(start, size);
}
