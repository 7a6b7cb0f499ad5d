// A finished run, taken again epoch by epoch. The solvers are deterministic, so no earlier weights are stored.
import type { Vector } from '../../core/optimize/problem';
import type { Descent } from '../../core/optimize/textbook';
import { isTextbook, scheduleOf, type TextbookOptions } from '../../core/options';
import type { HistoryPoint } from '../../core/report';
import { objectiveFor } from '../fit/fit';
import type { Objective } from '../fit/objective';
import { beginDescent } from '../fit/textbook';
import type { Arena } from '../kernel/kernel';
import type { Run } from '../run';
import { SLICE_MS } from './job';

export class Replay {
  /** At the epoch that `seek` last reached. */
  readonly weights: Vector;
  readonly gradient: Vector;
  private point?: HistoryPoint;
  private readonly arena: Arena;
  private readonly objective: Objective;
  private underWay?: { arena: Arena; descent: Descent };

  constructor(private readonly run: Run) {
    this.arena = run.host.kernel.arena();
    this.objective = this.objectiveIn(this.arena);
    this.weights = this.objective.algebra.create();
    this.gradient = this.objective.algebra.create();
  }

  /** Goes as far towards `wanted` as one slice of time allows. The auto solver has only its end, as epoch 0. */
  async seek(wanted: number): Promise<HistoryPoint> {
    const { options } = this.run;
    const lastEpoch = isTextbook(options) ? scheduleOf(options).epochs : 0;
    if (this.point?.epoch === Math.min(wanted, lastEpoch)) return this.point;
    const { epoch, weights } =
      isTextbook(options) && wanted < lastEpoch
        ? await this.descendTowards(wanted, options)
        : { epoch: lastEpoch, weights: this.run.weights };
    this.weights.set(weights);
    const { scores } = await this.objective.evaluate(this.weights, this.gradient);
    return (this.point = { epoch, ...scores });
  }

  dispose(): void {
    this.underWay?.arena[Symbol.dispose]();
    this.arena[Symbol.dispose]();
  }

  private async descendTowards(wanted: number, options: TextbookOptions): Promise<Descent> {
    if (!this.underWay || this.underWay.descent.epoch > wanted) {
      const arena = this.run.host.kernel.arena();
      const objective = this.objectiveIn(arena);
      const descent = await beginDescent(objective, objective.algebra.create(), options);
      this.underWay?.arena[Symbol.dispose]();
      this.underWay = { arena, descent };
    }
    const { descent } = this.underWay;
    const deadline = performance.now() + SLICE_MS;
    while (descent.epoch < wanted && performance.now() < deadline) await descent.runTo(descent.epoch + 1);
    return descent;
  }

  private objectiveIn(arena: Arena): Objective {
    const { host, dataset, options, report } = this.run;
    return objectiveFor(host, arena, dataset, { ...options, l2: report.fit.l2 });
  }
}
