// Finds a model's columns in another file: by name, or by position where there are no names to go by.
import { InputError } from '../errors';
import type { Layout } from '../table/layout';
import { nameFinder } from '../table/names';
import { counted, listed, quoted } from '../wording';
import type { Model } from './model';

/** For each of the model's columns, its index in the file. */
export function matchColumns(model: Model, layout: Layout): number[] {
  if (layout.header && model.table.header) {
    const find = nameFinder(layout.names);
    const missing = model.columns
      .filter(({ name }) => find(name) === undefined)
      .map(({ name }) => quoted(name));
    if (missing.length > 0) {
      const cause = `the model needs ${missing.length === 1 ? 'the column' : 'the columns'} ${listed(missing)}, which this file lacks.`;
      throw new InputError(
        'missing-column',
        `${cause} Its columns are ${listed(layout.names.slice(0, 1000).map(quoted), 6)}.`,
      );
    }
    return model.columns.map(({ name }) => find(name) ?? -1);
  }

  const { columnCount } = model.table;
  if (layout.columnCount === columnCount) return model.columns.map(({ number }) => number - 1);
  if (layout.columnCount === columnCount - model.label.length) {
    return model.columns.map(
      ({ number }) => number - 1 - model.label.filter((label) => label.number < number).length,
    );
  }
  if (layout.columnCount === model.columns.length) return [...model.columns.keys()];
  const needed = `${columnCount} as in training, or ${columnCount - model.label.length} without the label`;
  throw new InputError(
    'missing-column',
    `without a header, columns are matched by position. Found ${counted(layout.columnCount, 'column')}, expected ${needed}.`,
  );
}
