<script lang="ts">
  import { copyText } from '../common/files';
  import { notify, reportingErrors } from '../common/toasts.svelte';
  import type { Room } from './room.svelte';
  import type { Links } from './sharing';

  const { room }: { room: Room } = $props();

  /** Set when there is more to say than that it was copied. */
  let offer = $state.raw<{ links: Links; isCopied: boolean } | null>(null);
  let sharing = $state.raw<typeof import('./sharing')>();

  async function copy() {
    sharing = await import('./sharing');
    const links = sharing.linksTo(room);
    const isCopied = await copyText(links.full);
    const isPlain = isCopied && !links.short && !links.isLong;
    if (isPlain) notify(`Link copied: ${links.full.length.toLocaleString('en')} characters.`);
    else offer = { links, isCopied };
  }
</script>

<button class="button primary" onclick={() => reportingErrors(copy)}>Copy link</button>
{#if offer && sharing}
  <sharing.LinkDialog {...offer} onclose={() => (offer = null)} />
{/if}
