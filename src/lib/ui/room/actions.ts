import { faster, slower } from '$lib/browser/clock';
import { controls, placeFor, type LabAction } from '$lib/browser/input';
import type { Input } from '$lib/game/input';
import type { Room } from './room.svelte';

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
  takeOver({ playback }) {
    playback.change((session) => session.takeOver());
    playback.paused = false;
  },
  saveState: (room) => room.saveState(),
  loadState: (room) => room.loadState(),
  boxes: ({ switches }) => switches.flip('boxes'),
  mute: ({ switches }) => switches.flip('muted'),
  undo: (room) => room.travel('undo'),
  redo: (room) => room.travel('redo'),
  help: (room) => (room.showsControls = true),
};

/** Lets the keys, the pads and the clock drive the room. Returns the way to stop. */
export function runRoom(room: Room): () => void {
  const stops = [controls.attach((action, held) => ACTIONS[action](room, held)), room.playback.run()];
  return () => stops.forEach((stop) => stop());
}
