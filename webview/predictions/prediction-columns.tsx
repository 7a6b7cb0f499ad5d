// The columns of the predictions grid: the row's result, each class's probability, then the row's own cells.
import type { PredictionRow, TrainReport } from '../../src/protocol/engine';
import type { GridColumn } from '../grid/grid';
import { createWidthGauge } from '../grid/text-width';

type Column = GridColumn<PredictionRow>;

const MOST_WIDTH = { class: 170, probability: 130, cell: 320 };
const MARK_WIDTH = 18;

/** `sample` holds a few rows, to size the columns by. */
export function predictionColumns(report: TrainReport, sample: PredictionRow[]): Column[] {
  const { classes, columns, rowCount, layout } = report;
  const widthOf = createWidthGauge();

  const line: Column = {
    title: 'Line',
    width: widthOf(['Line', `${rowCount + layout.skippedLines}0`], MOST_WIDTH.cell),
    class: 'number muted',
    pinned: true,
    cell: (row) => ({ content: row.line }),
  };
  const actual: Column = {
    title: 'Actual',
    width: widthOf(['Actual', ...classes], MOST_WIDTH.class),
    class: '',
    pinned: true,
    cell: (row) =>
      row.actual === null ? { content: '–', title: 'Unlabelled', class: 'muted' } : text(classes[row.actual]),
  };
  const predicted: Column = {
    title: 'Predicted',
    width: Math.max(
      widthOf(['Predicted'], MOST_WIDTH.class),
      widthOf(classes, MOST_WIDTH.class) + MARK_WIDTH,
    ),
    class: '',
    pinned: true,
    cell: (row) => ({
      content: [<Mark row={row} />, classes[row.predicted]],
      title: classes[row.predicted],
      class: row.actual === null || row.actual === row.predicted ? '' : 'mistake',
    }),
  };
  const probabilities = classes.map((name, classIndex): Column => ({
    title: `P(${name})`,
    width: Math.max(
      widthOf([`P(${name})`], MOST_WIDTH.probability),
      widthOf(['0.000'], MOST_WIDTH.probability),
    ),
    class: 'number probability',
    cell: (row) => {
      const probability = row.probabilities[classIndex];
      return {
        content: probability.toFixed(3),
        title: `${name}: ${probability.toPrecision(6)}`,
        class: classIndex === row.predicted ? 'likeliest' : '',
        style: { '--probability': probability.toFixed(3) },
      };
    },
  }));
  const split: Column = {
    title: 'Split',
    width: widthOf(['unlabelled'], MOST_WIDTH.cell),
    class: 'split',
    cell: (row) =>
      row.heldOut
        ? { content: 'held out' }
        : { content: row.actual === null ? 'unlabelled' : 'training', class: 'muted' },
  };
  const cells = columns.map(({ name, kind, role }, columnIndex): Column => ({
    title: name,
    width: Math.max(
      widthOf([name], MOST_WIDTH.class),
      widthOf(
        sample.map((row) => row.cells[columnIndex]),
        MOST_WIDTH.cell,
      ),
    ),
    class: `${kind === 'number' ? 'number' : ''} ${role === 'ignored' ? 'muted' : ''}`,
    cell: (row) => text(row.cells[columnIndex]),
  }));
  return [line, actual, predicted, ...probabilities, split, ...cells];
}

function text(content: string) {
  return { content, title: content };
}

function Mark({ row }: { row: PredictionRow }) {
  if (row.actual === null) return <span class="mark" />;
  const right = row.actual === row.predicted;
  return (
    <span class={right ? 'mark right' : 'mark wrong'} role="img" aria-label={right ? 'right' : 'wrong'}>
      {right ? '✓' : '✗'}
    </span>
  );
}
