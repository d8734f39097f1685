/* What is not needed to play. It is fetched as one piece, the first time that any of it is asked for. */

export { default as SlotDialog } from '../dummy/SlotDialog.svelte';
export { default as DisplayPanel } from './DisplayPanel.svelte';
export { default as MovesPanel } from './MovesPanel.svelte';
export { default as RoomPanel } from './RoomPanel.svelte';
export { exportSlots, importSlots } from './slots';
