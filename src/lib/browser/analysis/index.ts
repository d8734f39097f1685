export type { PlainCombo } from './combo-job';
export { fromPlain, toPlain, type PlainTake } from './plain';
export { Run } from './run.svelte';
