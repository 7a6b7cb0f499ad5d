// The epoch at which a run's replay stands, and the ways to move it.
import { signal, useSignal } from '@preact/signals';
import { useEffect, useRef, useState } from 'preact/hooks';
import {
  type HistoryPoint,
  isTextbook,
  scheduleOf,
  type TrainOptions,
  type TrainReport,
} from '../../src/protocol/engine';
import type { EpochState, EpochView } from '../../src/protocol/learn';
import type { Result } from '../../src/protocol/panel';
import { ask, state } from '../host';

/** A replay takes about this long, in this many frames, unless it has few epochs or they are slow. */
const PLAY_MS = 10_000;
const FRAME_COUNT = 100;
const LONGEST_FRAME_MS = 500;

/** It outlasts the tab, so that a row can be chosen elsewhere and looked at in the same epoch. */
const position = signal({ runId: -1, epoch: 0 });

/** For the charts to mark. */
export const replayedPoint = signal<HistoryPoint | undefined>(undefined);

interface Reply {
  /** Of the question last answered. */
  key: string;
  refused: boolean;
  /** The last answer, with the run that it is about. */
  shown?: EpochState & { report: TrainReport; options: TrainOptions };
}

export function useReplay({ runId, report }: Result, view: EpochView) {
  const options = state.options.value;
  const lastEpoch = isTextbook(options) ? scheduleOf(options).epochs : 0;
  const wanted = position.value.runId === runId ? Math.min(position.value.epoch, lastEpoch) : 0;
  const playing = useSignal(false);
  const asking = useRef(false);
  const [reply, setReply] = useState<Reply>();
  const key = JSON.stringify([runId, view]);
  const settled = reply?.key === key && (reply.refused || reply.shown?.point.epoch === wanted);
  const moveTo = (epoch: number) =>
    (position.value = { runId, epoch: Math.max(0, Math.min(epoch, lastEpoch)) });

  // One question at a time, so that dragging the slider queues up no work.
  useEffect(() => {
    if (settled || asking.current || state.status.value.kind !== 'done') return;
    asking.current = true;
    void ask(runId, 'epoch', wanted, view).then((answer) => {
      asking.current = false;
      replayedPoint.value = answer?.point;
      setReply({ key, refused: !answer, shown: answer ? { ...answer, report, options } : reply?.shown });
    });
  });

  useEffect(() => {
    if (!playing.value || !settled) return;
    if (wanted === lastEpoch || reply.refused) return void (playing.value = false);
    const affordable = (lastEpoch * PLAY_MS) / FRAME_COUNT / report.elapsedMs.fit;
    const stride = Math.ceil(Math.min(lastEpoch / FRAME_COUNT, affordable));
    const timer = setTimeout(
      () => moveTo(wanted + stride),
      Math.min(LONGEST_FRAME_MS, (PLAY_MS * stride) / lastEpoch),
    );
    return () => clearTimeout(timer);
  }, [playing.value, settled, wanted]);
  useEffect(() => void (playing.value = false), [runId]);

  return {
    shown: reply?.shown,
    refused: reply?.refused ?? false,
    wanted,
    lastEpoch,
    settled,
    playing: playing.value,
    goTo: (epoch: number) => {
      playing.value = false;
      moveTo(epoch);
    },
    togglePlaying: () => {
      if (wanted === lastEpoch) moveTo(0);
      playing.value = !playing.value;
    },
  };
}
