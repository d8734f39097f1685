import { expect, it } from 'vitest';
import { IDLE_DUMMY } from '$lib/lab/dummy/settings';
import { Session } from '$lib/lab/session';
import { takeUpTo } from '$lib/lab/take';
import { Timeline } from '$lib/lab/timeline';
import { makeLink, openLink } from '$lib/replay/link';
import { attack, foitinCharacter, JAB } from '../support/foitin';
import { roomOf, trackOf } from '../support/play';
import { among, UNBUNDLED } from './samples';

const fighter = foitinCharacter(
  { normals: { P: 'jab', K: 'toss' }, command_moves: [{ motion: [2, 3, 6], button: 'P', move: 'palm' }] },
  {
    jab: { ...JAB, hitstop: 8, cancels: ['palm'] },
    palm: attack(),
    // It starts far behind its owner, so it is still on its way for all of the exchange.
    toss: {
      total: 6,
      projectile: { tick: 2, move: 'shot', offset: [-400, 0], velocity: [6, 0], lifetime: 200 },
    },
    shot: attack({ startup: 1, active: 4, recovery: 0, reach: 20, loop: true }),
  },
);

const reply = (notation: string) => ({ notation, weight: 1, delay: 0 });
const replies = ['5P', '236P', ''].map(reply);
const RANDOM_DUMMY = {
  ...IDLE_DUMMY,
  guard: 'random',
  reversals: { block: replies, hit: replies, wakeup: [] },
};

/** The jab starts on tick 9 and lands on 14. Its hitstop holds the 2 and the 3 of the motion by tick 17. */
const MOMENT = 17;
const INPUTS = trackOf(
  fighter,
  [
    [1, 'K'],
    [7, ''],
    [1, 'P'],
    [6, ''],
    [1, 'down'],
    [1, 'down right'],
    [1, 'right P'],
  ],
  200,
);

function sessionOf(setup, settings = RANDOM_DUMMY) {
  const session = new Session(setup);
  session.setDummy(settings, []);
  return session;
}

function playOn(session: Session) {
  for (const input of INPUTS.subarray(session.tick)) session.step([input, 0]);
  return { hits: session.timeline.hits, tracks: session.timeline.take.tracks, scene: session.scene };
}

it.each([1, 2, 3])(
  'a moment in hitstop, mid-motion, with a shot out, always ends alike (seed %i)',
  async (seed) => {
    const session = sessionOf({ ...roomOf(fighter), seed });
    const ending = playOn(session);
    const { take, match, moves } = session.timeline;
    const state = session.timeline.stateAt(MOMENT);
    expect([match.isFrozen(state, 0), match.hasProjectile(state, 0)]).toEqual([true, true]);
    expect(moves[0].map(({ action }) => action.notation)).toEqual(['5K', '5P', '236P']);

    for (let again = 0; again < 100; again++) {
      session.seek(MOMENT);
      session.takeOver();
      expect(playOn(session)).toEqual(ending);
    }

    const dummy = { settings: RANDOM_DUMMY, slots: [] };
    const opened = await openLink(makeLink({ take, tick: MOMENT, dummy }, UNBUNDLED), among());
    expect(new Timeline(opened.take).hits).toEqual(ending.hits);

    // Someone who gets only the take so far, and plays on from there, meets one ending too.
    const cut = await openLink(
      makeLink({ take: takeUpTo(take, MOMENT), tick: MOMENT, dummy }, UNBUNDLED),
      among(),
    );
    const visitor = sessionOf(cut.take.setup, cut.dummy!.settings);
    const endings = Array.from({ length: 20 }, () => {
      visitor.open(cut.take, cut.tick);
      return playOn(visitor);
    });
    for (const each of endings) expect(each).toEqual(endings[0]);
    expect(visitor.timeline.moves[0].map(({ action }) => action.notation)).toEqual(['5K', '5P', '236P']);
  },
);
