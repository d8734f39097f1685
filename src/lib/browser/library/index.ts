export type { Art, Picture } from './art';
export { roster, type Entry } from './roster.svelte';
