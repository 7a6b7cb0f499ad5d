import { expect, test } from 'vitest';
import {
  DEFAULT_OPTIONS,
  roleOf,
  withFeatures,
  withIgnored,
  withLabel,
  withoutLostColumns,
} from '../../src/protocol/choices';
import { Curve, MOST_CURVE_POINTS } from '../../src/protocol/curve';
import { parseHostRequest } from '../../src/protocol/panel';
import { WHOLE_FILE } from '../../src/protocol/view';

const request = (m, ...a) => ({ t: 'q', i: 'id', m, a });

test('a well-formed call reaches the host, with the default options filled in', () => {
  expect(parseHostRequest(request('ask', 3, 'rows', [[0, 1]]))).toEqual(request('ask', 3, 'rows', [[0, 1]]));
  expect(parseHostRequest(request('train', { seed: 4 }))).toEqual(
    request('train', { ...DEFAULT_OPTIONS, seed: 4 }),
  );
});

test.each([
  ['nothing', null],
  ['an unknown call', request('constructor')],
  ['a reply', { t: 's', i: 'id', r: 1 }],
  ['a negative row', request('ask', 1, 'rows', [[-1]])],
  ['too many rows', request('ask', 1, 'rows', [Array(5000).fill(0)])],
  ['an unknown question', request('ask', 1, 'constructor', [])],
  ['a question that names a path', request('ask', 1, 'saveView', [WHOLE_FILE, 'view.csv', []])],
  ['an unknown filter', request('ask', 1, 'page', [{ ...WHOLE_FILE, only: 'odd' }, 0, 64])],
  ['an option out of range', request('train', { test: 2 })],
  ['line 0', request('reveal', { line: 0 })],
])('the host drops %s', (_, message) => {
  expect(parseHostRequest(message)).toBeUndefined();
});

test('a million epochs are thinned evenly, keeping the first and the last', () => {
  const curve = new Curve();
  for (let epoch = 1; epoch <= 1_000_000; epoch++) curve.add([{ epoch, loss: 1, accuracy: 1 }]);
  const epochs = curve.points.map(({ epoch }) => epoch);
  expect(epochs.length).toBeLessThanOrEqual(MOST_CURVE_POINTS);
  expect(epochs.length).toBeGreaterThanOrEqual(500);
  expect((epochs[1] - epochs[0]) % 2).toBe(1); // A swing from one epoch to the next stays in view.
  expect([epochs[0], epochs.at(-1)]).toEqual([1, 1_000_000]);
  expect(new Set(epochs.slice(1, -1).map((epoch, i) => epoch - epochs[i])).size).toBe(1);
});

const id = { number: 1, name: 'id', kind: 'number', role: 'ignored', leftOutBy: 'id-column' };

test('a left-out column can be brought back, ignored and made the label', () => {
  const used = withFeatures(DEFAULT_OPTIONS, [id]);
  const ignored = withIgnored(used, [id]);
  const roles = [DEFAULT_OPTIONS, used, ignored, withLabel(ignored, ['id'])].map((options) =>
    roleOf(options, id),
  );
  expect(roles).toEqual(['ignored', 'feature', 'ignored', 'label']);
  expect(used.kinds).toEqual([{ column: 'id', kind: 'number' }]);
});

test('only the choices that name lost columns are forgotten', () => {
  const options = {
    ...DEFAULT_OPTIONS,
    seed: 7,
    label: ['a'],
    ignore: ['id', 'b'],
    kinds: [{ column: 'b', kind: 'text' }],
  };
  expect(withoutLostColumns(options, [id])).toEqual({
    options: { ...DEFAULT_OPTIONS, seed: 7, ignore: ['id'] },
    lost: ['a', 'b'],
  });
});
