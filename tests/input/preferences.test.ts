import { describe, expect, it } from 'vitest';
import { openRecords } from '$lib/browser/storage';
import * as z from 'zod/mini';
import { openDesk } from './desk';

/** With no database under Node, records are held in memory. */
const stored = openRecords('controls', z.unknown());

describe('bindings stored before an action existed', () => {
  it('give it its default key, unless that is taken or it was unbound', async () => {
    await stored.put('keyboard 1', { player: 0, bindings: { button1: ['KeyQ'], mute: [] } });
    await stored.put('keyboard 2', { player: 1, bindings: { button1: ['KeyG'] } });
    const { controls, tap, actions } = openDesk();
    await controls.preferences.load();
    for (const code of ['KeyQ', 'KeyG', 'KeyM', 'KeyE']) tap(code);
    expect(actions.map(([action]) => action)).toEqual(['nextContact']);
    expect(['previousContact', 'loop', 'nextContact'].map((action) => controls.label(action))).toEqual([
      '',
      '',
      'E',
    ]);
  });
});
