// Free text is tf-idf over a stored vocabulary: count × (ln((1 + n) / (1 + rows with the term)) + 1), scaled to
// unit length. The kernel cuts a cell into chunks at ASCII punctuation and spaces; the terms of a chunk are found here.
import { MOST_WEIGHTS } from '../limits';
import type { Kind } from './step';
import { collectTerms, indexOfTerms, rankTerms } from './vocabulary';

export interface TextEncoding {
  kind: 'text';
  analyzer: keyof typeof ANALYZERS;
  terms: string[];
  idf: number[];
}

const ANALYZERS = { words, 'words-any-script': wordsInAnyScript };

export const textKind: Kind<TextEncoding> = {
  steps({ analyzer, terms, idf }) {
    const analyze = ANALYZERS[analyzer];
    let featureOf: Map<string, number> | undefined;
    const featuresOf = (chunk: string) => {
      featureOf ??= indexOfTerms(terms);
      const found = analyze(chunk);
      const features: number[] = [];
      for (let i = 0; i < found.length; i++) {
        const feature = featureOf.get(found[i]);
        if (feature !== undefined) features.push(feature);
      }
      return features;
    };
    return [{ operation: 'terms', names: terms, featuresOf, idf }];
  },

  draft(_column, texts, options) {
    const analyzer = options.text === 'words' ? 'words' : 'words-any-script';
    const terms = collectTerms(texts(), ANALYZERS[analyzer]);
    return { kind: 'text', analyzer, terms, idf: new Array<number>(terms.length).fill(1) };
  },

  fit(tallies, { trainCount, classCount, options }) {
    const { terms, counts } = rankTerms(
      tallies.map(({ draft, sums }) => ({ terms: draft.terms, countAt: (i) => sums[2 * i] })),
    );
    // A term that only one row holds may be a name or an account number. A huge vocabulary loses its rarest too.
    const [least, room] =
      options.text === 'words' ? [1, Infinity] : [2, Math.floor(MOST_WEIGHTS / 4 / classCount)];
    const keptCount = Math.min(room, counts.findLastIndex((count) => count >= least) + 1);
    const idf = counts.slice(0, keptCount).map((count) => Math.log((1 + trainCount) / (1 + count)) + 1);
    return { ...tallies[0].draft, terms: terms.slice(0, keptCount), idf };
  },
};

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
