// Free text is tf-idf over a stored vocabulary: count × (ln((1 + n) / (1 + rows with the term)) + 1), scaled to
// unit length. The kernel cuts a cell into chunks at ASCII punctuation and spaces; the terms of a chunk are found here.
import { MOST_WEIGHTS } from '../limits';
import { compareText } from '../table/cells';
import type { Kind } from './step';

export interface TextEncoding {
  kind: 'text';
  analyzer: keyof typeof ANALYZERS;
  terms: string[];
  idf: number[];
}

const ANALYZERS = { words, 'words-any-script': wordsInAnyScript };

export const textKind: Kind<TextEncoding> = {
  steps({ analyzer, terms, idf }) {
    let featureOf: Map<string, number> | undefined;
    const featuresOf = (chunk: string) => {
      if (!featureOf) {
        featureOf = new Map();
        for (let i = 0; i < terms.length; i++) featureOf.set(terms[i], i);
      }
      const features: number[] = [];
      for (const term of ANALYZERS[analyzer](chunk)) {
        const feature = featureOf.get(term);
        if (feature !== undefined) features.push(feature);
      }
      return features;
    };
    return [{ operation: 'terms', names: terms, featuresOf, idf }];
  },

  draft(_column, texts, options) {
    const analyzer = options.text === 'words' ? 'words' : 'words-any-script';
    const terms = new Set<string>();
    for (const chunk of texts()) for (const term of ANALYZERS[analyzer](chunk)) terms.add(term);
    return { kind: 'text', analyzer, terms: [...terms], idf: new Array<number>(terms.size).fill(1) };
  },

  fit(tallies, { trainCount, classCount, options }) {
    const rowCounts = new Map<string, number>();
    for (const { draft, sums } of tallies) {
      for (let i = 0; i < draft.terms.length; i++)
        rowCounts.set(draft.terms[i], (rowCounts.get(draft.terms[i]) ?? 0) + sums[2 * i]);
    }
    const least = options.text === 'words' ? 1 : leastRowCount(rowCounts, classCount);
    // Commonest first: their weights then share cache lines, and the solver can treat the leading ones jointly.
    const kept = [...rowCounts]
      .filter((entry) => entry[1] >= least)
      .sort((a, b) => b[1] - a[1] || compareText(a[0], b[0]));
    const terms = kept.map((entry) => entry[0]);
    const idf = kept.map((entry) => Math.log((1 + trainCount) / (1 + entry[1])) + 1);
    return { ...tallies[0].draft, terms, idf };
  },
};

/** A term that only one row holds may be a name or an account number. A huge vocabulary loses its rarest too. */
function leastRowCount(rowCounts: Map<string, number>, classCount: number): number {
  const room = Math.floor(MOST_WEIGHTS / 4 / classCount);
  if (rowCounts.size <= room) return 2;
  return Math.max(2, Float64Array.from(rowCounts.values()).sort()[rowCounts.size - room - 1] + 1);
}

const ASCII_CHUNK = /^\w*$/;

/** scikit-learn's tokens: two or more letters, digits or underscores, in lower case. */
function words(chunk: string): string[] {
  if (ASCII_CHUNK.test(chunk)) return chunk.length > 1 ? [chunk.toLowerCase()] : [];
  return (
    chunk
      .normalize('NFC')
      .toLowerCase()
      .match(/[\p{L}\p{N}_]{2,}/gu) ?? []
  );
}

const UNSPACED =
  '\\p{scx=Han}\\p{scx=Hiragana}\\p{scx=Katakana}\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}\\p{sc=Myanmar}';
let runs: RegExp | undefined;

/** The same, but vowel signs stay in their words, and scripts without spaces give each character and each pair. */
function wordsInAnyScript(chunk: string): string[] {
  if (ASCII_CHUNK.test(chunk)) return words(chunk);
  runs ??= new RegExp(
    `((?:(?=[\\p{L}\\p{M}])[${UNSPACED}])+)|(?:(?![${UNSPACED}])[\\p{L}\\p{M}\\p{N}_]){2,}`,
    'gu',
  );
  return [...chunk.normalize('NFKC').toLowerCase().matchAll(runs)].flatMap(([run, unspaced]) => {
    if (!unspaced) return [run];
    const characters = [...run];
    return [...characters, ...characters.slice(1).map((character, i) => characters[i] + character)];
  });
}
