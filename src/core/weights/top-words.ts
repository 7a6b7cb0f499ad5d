// The words that speak most for each class.
import type { FeatureLayout } from '../features/encoding';
import { type WeightMatrix, weightsOf } from './logits';

/** Strongest first. `lead` is the word's weight for the class, less its mean weight over all classes. */
export type ClassWords = { word: string; column: string; lead: number }[];

const WORDS_PER_CLASS = 8;

/** Empty if there are no words. */
export function topWords(matrix: WeightMatrix, layout: FeatureLayout, columnNames: string[]): ClassWords[] {
  if (layout.termsStart === layout.featureCount) return [];
  const tops = Array.from({ length: matrix.classCount }, (): ClassWords => []);
  for (const { step, position, firstFeature } of layout.steps) {
    if (step.operation !== 'terms') continue;
    for (const [i, word] of step.names.entries()) {
      const weights = weightsOf(matrix, firstFeature + i);
      const mean = weights.reduce((a, b) => a + b) / weights.length;
      for (let k = 0; k < tops.length; k++) {
        const lead = weights[k] - mean;
        if (lead <= (tops[k].at(WORDS_PER_CLASS - 1)?.lead ?? 0)) continue;
        tops[k].push({ word, column: columnNames[position], lead });
        tops[k].sort((a, b) => b.lead - a.lead).splice(WORDS_PER_CLASS);
      }
    }
  }
  return tops;
}
