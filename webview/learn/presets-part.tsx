// The choice of a tutorial, the options worth playing with, and pasted starting weights.
import { useSignal } from '@preact/signals';
import {
  isTextbook,
  scheduleOf,
  type TextbookOptions,
  type TrainOptions,
  trainOptionsSchema,
} from '../../src/protocol/engine';
import { Button, LinkButton } from '../controls/button';
import { Toggle } from '../controls/toggle';
import { state, train } from '../host';
import { ScheduleFields } from '../options/train-options-form';
import { Part } from '../sheet/sheet';
import { describeRun } from './describe-run';
import { PasteForm } from './paste-form';
import { presetOf, PRESETS } from './presets';

const EXPERIMENTS: [string, (options: TextbookOptions) => Partial<TrainOptions>][] = [
  ['a tenth of the rate', (options) => ({ rate: Number((scheduleOf(options).rate / 10).toPrecision(12)) })],
  ['ten times the rate', (options) => ({ rate: Number((scheduleOf(options).rate * 10).toPrecision(12)) })],
  ['ten times the epochs', (options) => ({ epochs: scheduleOf(options).epochs * 10 })],
  ['few training rows', () => ({ test: 0.9 })],
  ['standardised numbers', () => ({ scale: 'standard' })],
];

export function PresetsPart() {
  const options = state.options.value;
  const current = presetOf(options);
  const pasting = useSignal(false);
  return (
    <Part title="Follow a tutorial">
      <div class="toolbar">
        <div class="toggles" role="group" aria-label="Presets">
          {PRESETS.map((preset) => (
            <Toggle
              pressed={preset === current}
              hint={preset.description}
              onClick={() => change(preset.options)}
            >
              {preset.name}
            </Toggle>
          ))}
        </div>
        {isTextbook(options) && (
          <Button expanded={pasting.value} onClick={() => (pasting.value = !pasting.value)}>
            Paste starting weights
          </Button>
        )}
      </div>
      <p class="muted">
        {current?.description ??
          (isTextbook(options)
            ? `Your own options: ${describeRun(options).join(', ')}.`
            : 'Your own options, with the auto solver.')}
      </p>
      {isTextbook(options) && (
        <>
          {pasting.value && <PasteForm />}
          {options.start !== undefined && (
            <p>
              The run starts from your pasted weights.{' '}
              <LinkButton onClick={() => change({ start: undefined })}>Stop using them</LinkButton>
            </p>
          )}
          <div class="fields">
            <ScheduleFields />
          </div>
          <Experiments options={options} />
        </>
      )}
    </Part>
  );
}

/** Those that would change nothing, or leave an option's range, are not offered. */
function Experiments({ options }: { options: TextbookOptions }) {
  const offered = EXPERIMENTS.map(([name, make]) => ({
    name,
    next: { ...options, ...make(options) },
  })).filter(
    ({ next }) =>
      JSON.stringify(next) !== JSON.stringify(options) && trainOptionsSchema.safeParse(next).success,
  );
  return (
    <p class="experiments">
      Try
      {offered.map(({ name, next }) => (
        <LinkButton key={name} onClick={() => change(next)}>
          {name}
        </LinkButton>
      ))}
    </p>
  );
}

function change(changed: Partial<TrainOptions>): void {
  train((options) => ({ ...options, ...changed }));
}
