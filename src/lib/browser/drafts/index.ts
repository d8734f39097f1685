export { copyToDraft } from './copy';
export { Draft, type Gesture } from './draft.svelte';
export { createDraft, removeDraft, requireDraft } from './store';
