import type { Confusion } from '../../src/protocol/explore';
import type { View } from '../../src/protocol/view';

/** A confusion matrix, with the rows that it counts and the names of its classes. */
export interface Tally extends Confusion {
  split: View['split'];
  names: string[];
}
