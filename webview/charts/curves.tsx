// The live charts of loss and accuracy.
import { formatShare } from '../format';
import { state } from '../host';
import { CurveChart, type Measure } from './curve-chart';

export const LOSS: Measure = {
  title: 'Loss',
  training: 'loss',
  heldOut: 'testLoss',
  format: (loss) => String(Number(loss.toPrecision(3))),
  axis: { suggestedMin: 0 },
};

export const ACCURACY: Measure = {
  title: 'Accuracy',
  training: 'accuracy',
  heldOut: 'testAccuracy',
  format: formatShare,
  axis: { suggestedMax: 1 },
};

export function Curves() {
  const curve = state.curve.value;
  const stepName = state.options.value.solver === 'auto' ? 'iteration' : 'epoch';
  if (curve.length === 0 && !state.result.value) return null;
  return (
    <div class="charts">
      {[LOSS, ACCURACY].map((measure) => (
        <CurveChart measure={measure} curve={curve} stepName={stepName} />
      ))}
    </div>
  );
}
