// Numbers and dates with two readings, where nothing in the file says which is meant.
import type { Finding } from '../../report';
import { listed, quoted } from '../../wording';
import type { Evidence } from './check';

export function ambiguousFormats({ table: { sample }, features }: Evidence): Finding[] {
  const findings: Finding[] = [];
  const numbers = features.filter(
    ({ index, storage, facts }) =>
      storage.kind === 'number' && !facts.wholeNumbers && sample.isDecimalUnsettled(index),
  );
  if (numbers[0]?.storage.kind === 'number') {
    const [{ index, name, storage }] = numbers;
    const example = sample.filled(index).find((cell) => /\d[.,]\d/.test(cell)) ?? '';
    const where = listed(
      numbers.map((column) => quoted(column.name)),
      3,
    );
    const message = `In ${where}, a separator could mark decimals or thousands. ${quoted(example)} was read as ${sample.reader.number(example, storage.decimal)}; if that is wrong, set the decimal mark.`;
    findings.push({ code: 'ambiguous-number', message, column: name });
  }
  for (const { name, storage, facts } of features) {
    if (storage.kind !== 'date' || !facts.eitherOrder || facts.oneOrder || sample.isDateOrderKnown())
      continue;
    const message = `No date in ${quoted(name)} shows whether the day or the month comes first. They were read ${storage.order}; if that is wrong, set the date order.`;
    findings.push({ code: 'ambiguous-date', message, column: name });
  }
  return findings;
}
