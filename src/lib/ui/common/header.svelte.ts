import type { Snippet } from 'svelte';

/** What the open page shows at the header's right. */
export const header = $state<{ controls?: Snippet }>({});
