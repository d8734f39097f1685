import { finish } from '$lib/lab/combo/work';
import { Session } from '$lib/lab/session';
import { dummyFor } from '$lib/lab/trial/drill';
import { judging } from '$lib/lab/trial/judge';
import { isDecided, progressOf } from '$lib/lab/trial/progress';

/** Plays inputs against a drill's dummy until the attempt is decided, as the room does. Null if it never is. */
export function attemptAt(drill, inputs, blocks = false) {
  const session = new Session(drill.setup);
  session.setDummy(dummyFor(drill, blocks), []);
  for (const input of inputs) {
    session.step([input, 0]);
    const { timeline, tick } = session;
    if (isDecided(drill, timeline, tick, progressOf(drill, timeline, tick)))
      return finish(judging(drill, timeline, tick));
  }
  return null;
}
