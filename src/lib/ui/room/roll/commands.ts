import { BY_DUMMY } from '$lib/lab/take';
import type { MenuItem } from '../../common/Menu.svelte';
import { PAGE_TICKS } from '../../meter/gestures';
import type { RollEditor } from './editor.svelte';

interface Command {
  /** The first is the one that the menu shows. */
  keys: string[];
  run(editor: RollEditor): void;
  /** Puts it in the Edit menu. */
  label?: string;
  isOffered?(editor: RollEditor): boolean;
}

const canPaste = (editor: RollEditor): boolean => editor.canPaste;
const hasSelection = (editor: RollEditor): boolean => editor.selection !== null;

/** A key that moves the cursor also selects, with Shift. */
const moving = (key: string, target: (editor: RollEditor) => number): Command[] => [
  { keys: [key], run: (editor) => editor.goTo(target(editor)) },
  { keys: [`Shift+${key}`], run: (editor) => editor.goTo(target(editor), { selecting: true }) },
];

const COMMANDS: Command[] = [
  ...moving('ArrowLeft', ({ tick }) => tick - 1),
  ...moving('ArrowRight', ({ tick }) => tick + 1),
  ...moving('PageDown', ({ tick }) => tick - PAGE_TICKS),
  ...moving('PageUp', ({ tick }) => tick + PAGE_TICKS),
  ...moving('Home', () => 1),
  ...moving('End', ({ playback }) => playback.length),
  { keys: ['ArrowUp'], run: (editor) => editor.lane-- },
  { keys: ['ArrowDown'], run: (editor) => editor.lane++ },
  { keys: ['Escape'], run: (editor) => editor.goTo(editor.tick) },
  { keys: ['Ctrl+A'], run: (editor) => editor.selectAll() },
  { keys: ['Ctrl+ArrowLeft'], run: (editor) => editor.nudge(-1) },
  { keys: ['Ctrl+ArrowRight'], run: (editor) => editor.nudge(1) },
  { keys: ['Ctrl+Shift+ArrowLeft'], run: (editor) => editor.stretch(-1) },
  { keys: ['Ctrl+Shift+ArrowRight'], run: (editor) => editor.stretch(1) },
  { keys: ['Enter'], run: (editor) => editor.toggle() },

  { label: 'Cut', keys: ['Ctrl+X'], run: (editor) => editor.cut() },
  { label: 'Copy', keys: ['Ctrl+C'], run: (editor) => editor.copy() },
  { label: 'Paste', keys: ['Ctrl+V'], run: (editor) => editor.paste(), isOffered: canPaste },
  {
    label: 'Paste as new ticks',
    keys: ['Ctrl+Shift+V'],
    run: (editor) => editor.paste({ inserting: true }),
    isOffered: canPaste,
  },
  { label: 'Clear', keys: ['Delete', 'Backspace'], run: (editor) => editor.clear() },
  { label: 'Insert ticks', keys: ['Shift+Enter', 'Insert'], run: (editor) => editor.insertTicks() },
  { label: 'Delete ticks', keys: ['Shift+Delete', 'Shift+Backspace'], run: (editor) => editor.deleteTicks() },
  {
    label: 'Insert ticks for both',
    keys: ['Ctrl+Enter'],
    run: (editor) => editor.insertTicks({ forBoth: true }),
  },
  {
    label: 'Delete ticks for both',
    keys: ['Ctrl+Delete', 'Ctrl+Backspace'],
    run: (editor) => editor.deleteTicks({ forBoth: true }),
  },
  {
    label: 'Hand back to the dummy',
    keys: [],
    run: (editor) => editor.handBack(),
    isOffered: ({ playback, player }) => player !== playback.player && playback.blanks[player] === BY_DUMMY,
  },
  { label: 'Keep as a slot', keys: [], run: (editor) => editor.keepAsSlot(), isOffered: hasSelection },
];

export const menuOf = (editor: RollEditor): MenuItem[] =>
  COMMANDS.filter(({ label }) => label).map(({ label, keys, run, isOffered }) => ({
    label: label!,
    hint: keys[0],
    run: () => run(editor),
    disabled: isOffered?.(editor) === false,
  }));

/** Command and Alt count as Ctrl, since a Mac keeps Ctrl with an arrow for itself. */
export function obey(editor: RollEditor, event: KeyboardEvent): void {
  const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
  const modifiers = (ctrlKey || metaKey || altKey ? 'Ctrl+' : '') + (shiftKey ? 'Shift+' : '');
  const pressed = modifiers + (key.length === 1 ? key.toUpperCase() : key);
  const command = COMMANDS.find(({ keys }) => keys.includes(pressed));
  if (!command) return;
  event.preventDefault();
  event.stopPropagation();
  command.run(editor);
}
