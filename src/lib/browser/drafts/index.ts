export { copyToDraft } from './copy';
export { Draft } from './draft.svelte';
export type { Gesture } from './history.svelte';
export { createDraft, removeDraft, requireDraft } from './store';
