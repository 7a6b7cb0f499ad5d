// A Chart.js chart that follows its configuration, and the look that all axes share.
import {
  Chart,
  type ChartConfiguration,
  Filler,
  LinearScale,
  LineController,
  LineElement,
  LogarithmicScale,
  PointElement,
  Tooltip,
} from 'chart.js';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { theme } from './theme';

Chart.register(LineController, LineElement, PointElement, LinearScale, LogarithmicScale, Filler, Tooltip);

interface ChartCanvasProps extends Omit<ChartConfiguration<'line'>, 'type'> {
  label: string;
}

/** The plugins are those of the first render. */
export function ChartCanvas({ label, data, options, plugins }: ChartCanvasProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const chart = useRef<Chart<'line'> | null>(null);
  useLayoutEffect(() => {
    if (!canvas.current) return;
    const all = { animation: false, maintainAspectRatio: false, parsing: false, ...options } as const;
    if (chart.current) Object.assign(chart.current, { data, options: all }).update();
    else chart.current = new Chart(canvas.current, { type: 'line', data, options: all, plugins });
  }, [data, options]);
  useLayoutEffect(() => () => chart.current?.destroy(), []);
  return (
    <div class="plot">
      <canvas ref={canvas} role="img" aria-label={label} />
    </div>
  );
}

export function axisLook(title = '') {
  const { text, grid, font: family } = theme.value;
  const font = { family, size: 10 };
  return {
    grid: { display: false },
    border: { color: grid },
    ticks: { color: text, font, maxTicksLimit: 6, maxRotation: 0 },
    title: { display: title !== '', text: title, color: text, font, padding: 0 },
  };
}

/** Writes over whatever is drawn there, with a rim of the background's colour. */
export function drawLabel(context: CanvasRenderingContext2D, text: string, x: number, y: number): void {
  const { foreground, background, font } = theme.peek();
  context.save();
  Object.assign(context, {
    font: `600 11px ${font}`,
    textAlign: 'center',
    textBaseline: 'middle',
    lineJoin: 'round',
    lineWidth: 4,
    strokeStyle: background,
    fillStyle: foreground,
  });
  context.strokeText(text, x, y);
  context.fillText(text, x, y);
  context.restore();
}
