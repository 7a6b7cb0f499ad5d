// One measure against the epochs, for the training rows and the held-out rows.
import {
  Chart,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
  type ChartOptions,
} from 'chart.js';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { HistoryPoint } from '../../src/protocol/engine';
import { theme } from './theme';

Chart.register(LineController, LineElement, PointElement, LinearScale, Tooltip);

export interface Measure {
  title: string;
  training: keyof HistoryPoint;
  heldOut: keyof HistoryPoint;
  format: (value: number) => string;
  /** What the vertical axis must reach. */
  axis: { suggestedMin?: number; suggestedMax?: number };
}

interface CurveChartProps {
  measure: Measure;
  curve: HistoryPoint[];
  stepName: string;
}

export function CurveChart({ measure, curve, stepName }: CurveChartProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const chart = useRef<Chart<'line'> | null>(null);
  const colours = theme.value;
  const series = [
    { label: 'training', key: measure.training, borderColor: colours.training, borderDash: [] },
    { label: 'held out', key: measure.heldOut, borderColor: colours.heldOut, borderDash: [5, 3] },
  ]
    .map(({ key, ...style }) => ({ ...style, data: pointsOf(curve, key) }))
    .filter(({ data }) => data.length > 0);

  useLayoutEffect(() => {
    if (!canvas.current) return;
    const data = { datasets: series };
    const options = chartOptions(measure, stepName, curve.length);
    if (chart.current) Object.assign(chart.current, { data, options }).update();
    else chart.current = new Chart(canvas.current, { type: 'line', data, options });
  }, [curve, colours, stepName]);
  useLayoutEffect(() => () => chart.current?.destroy(), []);

  return (
    <figure class="chart">
      <figcaption>
        <strong>{measure.title}</strong>
        {series.map(({ label, data, borderColor, borderDash }) => (
          <span class="legend">
            <i style={{ borderColor, borderTopStyle: borderDash.length > 0 ? 'dashed' : 'solid' }} />
            {label} {measure.format(data[data.length - 1].y)}
          </span>
        ))}
      </figcaption>
      <div class="plot">
        <canvas ref={canvas} role="img" aria-label={`${measure.title} by ${stepName}`} />
      </div>
    </figure>
  );
}

function pointsOf(curve: HistoryPoint[], key: keyof HistoryPoint) {
  // A value that has overflowed arrives as null.
  return curve
    .map((point) => ({ x: point.epoch, y: point[key] ?? NaN }))
    .filter(({ y }) => Number.isFinite(y));
}

function chartOptions({ format, axis }: Measure, stepName: string, pointCount: number): ChartOptions<'line'> {
  const { text, grid, font } = theme.value;
  const ticks = { color: text, font: { family: font, size: 10 }, maxTicksLimit: 6, maxRotation: 0 };
  return {
    animation: false,
    maintainAspectRatio: false,
    parsing: false,
    interaction: { mode: 'index', intersect: false },
    elements: { line: { borderWidth: 1.75 }, point: { radius: pointCount === 1 ? 3 : 0 } },
    scales: {
      x: {
        type: 'linear',
        bounds: 'data',
        grid: { display: false },
        border: { color: grid },
        ticks: { ...ticks, precision: 0, includeBounds: false },
        title: { display: true, text: stepName, color: text, font: ticks.font, padding: 0 },
      },
      y: {
        ...axis,
        grid: { color: grid, lineWidth: 0.5, tickLength: 4 },
        border: { display: false },
        ticks: { ...ticks, callback: (value) => format(Number(value)) },
      },
    },
    plugins: {
      tooltip: {
        displayColors: false,
        callbacks: {
          title: ([item]) => `${stepName} ${item.label}`,
          label: ({ dataset, parsed }) => `${dataset.label} ${format(parsed.y ?? NaN)}`,
        },
      },
    },
  };
}
