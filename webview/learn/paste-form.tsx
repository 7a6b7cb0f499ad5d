// Takes a tutorial's own starting W and b. The engine, which knows their shape, reads them.
import { useSignal } from '@preact/signals';
import { trainOptionsSchema } from '../../src/protocol/engine';
import { Button } from '../controls/button';
import { TextArea } from '../controls/text-area';
import { state, train } from '../host';

export function PasteForm() {
  const text = useSignal(state.options.value.start ?? '');
  const complaint = useSignal('');

  function submit(): void {
    const parsed = trainOptionsSchema.safeParse({ ...state.options.value, start: text.value });
    complaint.value = parsed.success ? '' : `Must be ${parsed.error.issues[0].message}.`;
    if (parsed.success) train(() => parsed.data);
  }

  return (
    <div class="drawer">
      <TextArea
        label="W and b before training"
        value={text.value}
        placeholder={'[[0.1, -0.2, 0.3],\n [0.4, 0.5, -0.6]]\n[0, 0, 0]'}
        onInput={(typed) => (text.value = typed)}
      />
      <p class="muted">
        Paste what <code>print(W, b)</code>, <code>print(model.state_dict())</code> or{' '}
        <code>print(model.get_weights())</code> shows. Features and classes must be in the order of the table
        of weights below.
      </p>
      {complaint.value && (
        <p class="complaint" role="alert">
          {complaint.value}
        </p>
      )}
      <Button disabled={text.value.trim() === ''} onClick={submit}>
        Train from these weights
      </Button>
    </div>
  );
}
