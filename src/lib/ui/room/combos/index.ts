/* Typed combos and trials. They are fetched as one piece, the first time that either is asked for. */

export { default as CombosPanel } from './CombosPanel.svelte';
export { TrialRun } from './run.svelte';
export { default as TrialStrip } from './TrialStrip.svelte';
