// Whichever of the kernel's paths stores a column of numbers, the values are those of Number().
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createCancelToken } from '../../src/engine/cancellation';
import { compileKernel, Kernel } from '../../src/engine/kernel/kernel';
import { memorySource } from '../../src/engine/read/bytes';
import { Shard } from '../../src/engine/shard/shard';

const shard = new Shard(new Kernel(compileKernel('dist')), createCancelToken());
const column = { index: 1, storage: { kind: 'number', decimal: '.', offset: 0, factor: 1 } } as const;

const cell = fc.oneof(
  { weight: 12, arbitrary: fc.nat(9).map(String) },
  { weight: 12, arbitrary: fc.nat(9999).map(String) },
  { weight: 1, arbitrary: fc.stringMatching(/^-?[0-9]{1,9}(\.[0-9]{1,6})?$/) },
  { weight: 1, arbitrary: fc.constantFrom('', '007', '00', 'x', '1x', '1:', '/2', `${'x'.repeat(255)}12`) },
);

test('a column of mostly small integers is stored exactly, with its range and its leading zeros', () => {
  const check = (cells) => {
    const source = memorySource(Buffer.from(cells.map((text) => `99,${text}\n`).join('')));
    const dialect = { delimiter: ',', columnCount: 2, trailing: false };
    const range = { start: 0, stop: source.size, line: 1 };
    const [facts] = shard.scan({ source, dialect, range, columns: [column], hashOneIn: 1 }).facts;
    const stored = new Uint32Array(cells.length);
    shard.copyCells(column, stored, 0);

    const values = cells.map((text) => (text === '' ? NaN : Number(text)));
    const present = values.filter((value) => !isNaN(value));
    expect([...new Float32Array(stored.buffer)]).toEqual(values.map(Math.fround));
    expect([facts.least + 0, facts.greatest + 0]).toEqual([
      Math.min(...present) + 0,
      Math.max(...present) + 0,
    ]);
    if (cells.includes('007')) expect(facts.leadingZeros).toBe(true);
  };
  fc.assert(fc.property(fc.array(cell, { minLength: 1, maxLength: 150, size: 'max' }), check), {
    seed: 1,
    numRuns: 300,
  });
});
