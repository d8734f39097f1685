import type { Component } from 'svelte';
import type { Draft } from '$lib/browser/drafts';
import type { Files } from '$lib/workshop/edit/files';

/** A way to start a draft. Its component is a `Dialog`, and hands over a FOITIN character's files. */
export interface Maker {
  label: string;
  hint: string;
  load(): Promise<{ default: Component<{ oncreate(files: Files): Promise<void>; onclose(): void }> }>;
}

/** A tab beside the editor. `move` is the FOITIN move that is open there, or null. */
export interface Panel {
  label: string;
  /** Offered only for characters of this ruleset. */
  ruleset?: string;
  load(): Promise<{ default: Component<{ draft: Draft; move: string | null }> }>;
}

export const MAKERS: Maker[] = [
  {
    label: 'New fighter',
    hint: 'A complete, playable fighter, in your own colour, build and gear.',
    load: () => import('./pipeline/NewFighter.svelte'),
  },
  {
    label: 'Pack frames',
    hint: 'A character made of your own folders of rendered frames.',
    load: () => import('./pipeline/PackFrames.svelte'),
  },
];

export const PANELS: Panel[] = [
  { label: 'Fit', ruleset: 'foitin', load: () => import('./pipeline/FitPanel.svelte') },
  { label: 'Looks', ruleset: 'foitin', load: () => import('./pipeline/LooksPanel.svelte') },
  { label: 'Patch', load: () => import('../tuning/PatchPanel.svelte') },
  { label: 'Balance', load: () => import('../tuning/BalancePanel.svelte') },
];
