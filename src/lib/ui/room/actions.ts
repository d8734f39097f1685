import { faster, slower } from '$lib/browser/clock';
import { controls, placeFor, type LabAction } from '$lib/browser/input';
import { LAB_ACTIONS } from '$lib/browser/input/actions';
import type { Input } from '$lib/game/input';
import { opponentOf } from '$lib/game/player';
import type { HTMLButtonAttributes } from 'svelte/elements';
import { notify } from '../common/toasts.svelte';
import type { Playback } from './playback.svelte';
import type { Room } from './room.svelte';

/** Puts one end of the range on the playhead. The other stays if it can, or else goes to its end of the take. */
function markRange(playback: Playback, end: 'from' | 'to'): void {
  const { range, length } = playback;
  const tick = Math.max(1, playback.tick);
  if (length === 0) return;
  if (end === 'from') playback.range = { from: tick, to: range && range.to >= tick ? range.to : length };
  else playback.range = { from: range && range.from <= tick ? range.from : 1, to: tick };
}

/** What each lab key does. The buttons on the page do the same through this table. */
export const ACTIONS: Record<LabAction, (room: Room, held?: Input) => void> = {
  pause: ({ playback }) => (playback.paused = !playback.paused),
  stepBack: ({ playback }) => playback.seek(playback.tick - 1),
  stepForward: ({ playback }) => playback.stepForward(),
  slower: ({ playback }) => (playback.speed = slower(playback.speed)),
  faster: ({ playback }) => (playback.speed = faster(playback.speed)),
  reset: (room, held = 0) => room.reset(placeFor(held)),
  record: ({ rival }) => rival.toggleRecording(),
  playSlot: ({ rival }) => rival.play(),
  takeOver: (room) => room.takeOver(),
  takeOverOther: (room) => room.takeOver({ player: opponentOf(room.playback.player) }),
  previousContact: ({ playback }) => playback.seekContact(-1) || notify('There is no earlier contact.'),
  nextContact: ({ playback }) => playback.seekContact(1) || notify('There is no later contact.'),
  rangeStart: ({ playback }) => markRange(playback, 'from'),
  rangeEnd: ({ playback }) => markRange(playback, 'to'),
  loop({ playback }) {
    if (playback.length === 0) return;
    playback.range ??= { from: 1, to: playback.length };
    playback.loops = !playback.loops;
  },
  saveState: ({ situation }) => import('./keeping').then(({ saveState }) => saveState(situation)),
  loadState: (room) => import('./keeping').then(({ loadState }) => loadState(room)),
  roll: ({ switches }) => switches.flip('roll'),
  boxes: ({ switches }) => switches.flip('boxes'),
  mute: ({ switches }) => switches.flip('muted'),
  undo: (room) => room.travel('undo'),
  redo: (room) => room.travel('redo'),
  help: (room) => (room.showsControls = true),
};

/** The attributes of a button that does what a key does. */
export function buttonFor(
  room: Room,
  action: LabAction,
  label = LAB_ACTIONS[action].label,
): HTMLButtonAttributes {
  const key = controls.label(action);
  return {
    'aria-label': label,
    title: key ? `${label} (${key})` : label,
    onclick: () => ACTIONS[action](room),
  };
}

/** Lets the keys, the pads and the clock drive the room. Returns the way to stop. */
export function runRoom(room: Room): () => void {
  const stops = [controls.attach((action, held) => ACTIONS[action](room, held)), room.playback.run()];
  return () => stops.forEach((stop) => stop());
}
