import { describe, expect, it } from 'vitest';
import { frameTable } from '$lib/analysis/frame-table';
import { buttonBit, DOWN, LEFT, NEUTRAL, RIGHT, UP } from '$lib/game/input';
import { actionOf, fighter, play, room, roster } from './roster';

const ANTI_AIRS = { alpha: ['3P', '623P'], bravo: ['4K', '[2]8K'], charlie: ['3P', '623P'] };
const OVERHEADS = { alpha: '4P', bravo: '6K', charlie: '6P' };
const CROSS_UPS = { alpha: 'K', bravo: 'K', charlie: 'P' };

const wait = (ticks) => Array(ticks).fill(NEUTRAL);
const range = (from, to) => Array.from({ length: to - from }, (_, index) => from + index);

it("gives alpha the format's own jab, which reaches at 90 px", () => {
  const alpha = fighter('alpha');
  const jab = frameTable(alpha, alpha).find(({ move }) => move === 'jab');
  expect(jab).toMatchObject({
    input: '5P',
    startup: 6,
    active: 3,
    recovery: 14,
    damage: 30,
    onHit: -2,
    onBlock: -8,
  });
  for (const defender of roster) {
    expect(play(room(alpha, defender, { apart: 90 }), jab!.action.inputs).contacts).toMatchObject([
      { damage: 30 },
    ]);
  }
});

describe.each(roster)('$data.id', (attacker) => {
  const { id } = attacker.data;
  const grounded = attacker.actions.filter(
    ({ kind, notation }) => kind !== 'movement' && !notation.startsWith('j.'),
  );
  const resultOf = (notation, held) => {
    const { inputs } = actionOf(attacker, notation);
    return play(room(attacker, attacker, { spot: 'right' }), inputs, held).contacts[0]?.result;
  };

  it('brings out every action, and has three specials and a super', () => {
    for (const { move, inputs } of attacker.actions) {
      expect(play(room(attacker, attacker, { apart: 700 }), inputs).started).toEqual([move]);
    }
    const kinds = attacker.actions.map(({ kind }) => kind);
    expect(kinds.filter((kind) => kind === 'special').length).toBeGreaterThanOrEqual(3);
    expect(kinds).toContain('super');
  });

  it.each(roster)('lands every ground attack on $data.id, standing or crouching', (defender) => {
    for (const { move, inputs, kind } of grounded) {
      // The sky hook reaches over a crouch, as an anti-air may.
      for (const stance of move === 'sky_hook' ? [NEUTRAL] : [NEUTRAL, DOWN]) {
        for (const place of [{}, { apart: kind === 'throw' ? 110 : 160 }]) {
          const { contacts } = play(room(attacker, defender, place), inputs, stance);
          expect(contacts[0], `${move} ${stance}`).toMatchObject({ move, result: 'hit' });
        }
      }
    }
  });

  it('lands every air attack from a forward jump', () => {
    const airborne = attacker.actions.filter(({ notation }) => notation.startsWith('j.'));
    for (const { move, inputs, leadIn } of airborne) {
      const landed = range(6, 40).flatMap(
        (ticks) =>
          play(room(attacker, attacker, { apart: 300 }), [
            UP | RIGHT,
            ...wait(ticks),
            ...inputs.slice(leadIn),
          ]).contacts,
      );
      expect(landed.map((contact) => contact.move)).toContain(move);
    }
  });

  it('opens a standing guard with lows, a crouching guard with the overhead, and either with a throw', () => {
    const guards = (notation) => [resultOf(notation, LEFT), resultOf(notation, LEFT | DOWN)];
    expect(guards('5K')).toEqual(['block', 'block']);
    expect(guards('2K')).toEqual(['hit', 'block']);
    expect(guards('3K')).toEqual(['hit', 'block']);
    expect(guards(OVERHEADS[id])).toEqual(['block', 'hit']);
    expect(guards('P+K')).toEqual(['hit', 'hit']);
  });

  it.each(roster)('crosses $data.id up', (defender) => {
    const press = buttonBit(attacker.buttons.indexOf(CROSS_UPS[id]));
    const contacts = range(15, 40).flatMap(
      (ticks) => play(room(attacker, defender, { apart: 110 }), [UP | RIGHT, ...wait(ticks), press]).contacts,
    );
    expect(contacts.some(({ crossed }) => crossed)).toBe(true);
  });

  it.each(ANTI_AIRS[id])('hits the top of a jump with %s', (notation) => {
    const { inputs } = actionOf(attacker, notation);
    // The defender jumps 18 ticks before the press, and so is near the top when it lands.
    const delayed = [...wait(18), ...inputs];
    const { contacts } = play(
      room(attacker, fighter('bravo'), { apart: 150 }),
      delayed,
      UP,
      delayed.length - 18,
    );
    expect(contacts[0]).toMatchObject({ result: 'hit' });
    expect(contacts[0].y).toBeLessThan(-200);
  });

  it('has moves that are safe on block, and moves that anyone can punish', () => {
    const onBlock = frameTable(attacker, attacker)
      .filter(({ action }) => grounded.includes(action))
      .flatMap((row) => row.onBlock ?? []);
    expect(Math.max(...onBlock)).toBeGreaterThan(0);
    expect(Math.min(...onBlock)).toBeLessThanOrEqual(-12);
  });
});
