// A sample's probabilities, and why it gets one class and not another.
import type { Contribution } from '../core/explain/contributions';

export interface ColumnContribution extends Contribution {
  /** Among the report's columns. */
  columnIndex: number;
  /** The cell is not blank, yet is no number or date, or holds nothing that training saw. */
  isUnusable: boolean;
  /** The first few values of a category that training saw. */
  levels: string[];
}

export interface Explanation {
  probabilities: number[];
  /** The two classes that are compared. */
  pair: [number, number];
  /** The first one's logit less the second's: the sum of the bias and the columns' amounts. */
  difference: number;
  bias: number;
  /** One for each column that was trained on, in the file's order. */
  columns: ColumnContribution[];
}

/** Class indices, likeliest first. */
export function rankClasses(probabilities: number[]): number[] {
  return [...probabilities.keys()].sort((a, b) => probabilities[b] - probabilities[a]);
}
