import { InputError } from '../../game/problem';
import type { Setup } from '../../game/setup';
import { isMeantToHit } from '../combo/route';
import { writeStep } from '../combo/wording';
import type { Work } from '../combo/work';
import { ordersFor } from '../dummy/orders';
import { IDLE_DUMMY, type DummySettings } from '../dummy/settings';
import { parseNotation, type Step } from '../notation';
import { performing } from '../perform';
import { playScript } from '../script';
import type { Take } from '../take';
import type { Trial } from './trial';

/** A trial made ready to play. */
export interface Drill {
  trial: Trial;
  /** With whatever the moves need, such as meter. Every attempt starts from it. */
  setup: Setup;
  steps: readonly Step[];
  demonstration: Take;
}

/** The dummy of one attempt. It blocks whatever is no true combo, and in a hit confirm sometimes everything. */
export const dummyFor = ({ steps }: Pick<Drill, 'steps'>, blocks: boolean): DummySettings => ({
  ...IDLE_DUMMY,
  stance: steps.some(({ antiAir }) => antiAir) ? 'jump' : IDLE_DUMMY.stance,
  guard: blocks ? 'all' : 'after-first-hit',
});

function checkConfirm({ trial, setup, steps, demonstration }: Drill): void {
  const [opening, finish] = [steps.slice(0, trial.confirm), steps.slice(trial.confirm)];
  if (!opening.some(isMeantToHit) || !finish.some(isMeantToHit)) {
    throw new InputError('A hit confirm needs an attack to confirm from, and one to finish with.');
  }
  const guard = ordersFor(setup.characters[1], dummyFor({ steps: [] }, true));
  if (playScript(demonstration, [null, guard]).hits[0]?.result !== 'block') {
    throw new InputError('The first hit cannot be blocked, so there is nothing to confirm.');
  }
}

/** Throws `InputError` if the trial cannot be done from this setup. */
export function* preparing(trial: Trial, room: Setup): Work<Drill> {
  const typed = parseNotation(trial.notation, room.characters[0]);
  const { take, timings, hits, failure } = yield* performing(room, typed);
  if (failure) {
    throw new InputError(
      `That trial cannot be done here. ${writeStep(typed[failure.index])}: ${failure.reason}.`,
    );
  }
  if (hits === 0) throw new InputError('A trial needs at least one hit.');
  const drill = { trial, setup: take.setup, steps: timings.map(({ step }) => step), demonstration: take };
  if (trial.confirm > 0) checkConfirm(drill);
  return drill;
}
