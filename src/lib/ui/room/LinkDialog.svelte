<script lang="ts">
  import Dialog from '../common/Dialog.svelte';
  import { copyText } from '../common/files';
  import type { Links } from './sharing';

  const { links, isCopied, onclose }: { links: Links; isCopied: boolean; onclose: () => void } = $props();

  const REFUSED = 'The browser did not allow copying. Select the link and copy it by hand.';

  let status = $derived(isCopied ? 'The full link is on the clipboard.' : REFUSED);

  async function copy(name: string, link: string) {
    status = (await copyText(link)) ? `The ${name.toLowerCase()} is on the clipboard.` : REFUSED;
  }
</script>

{#snippet form(name: string, link: string, note: string)}
  <div class="form">
    <label>
      {name} <span class="muted">· {link.length.toLocaleString('en')} characters</span>
      <input class="mono" readonly value={link} onfocus={({ currentTarget }) => currentTarget.select()} />
    </label>
    <button class="button" aria-label="Copy {name.toLowerCase()}" onclick={() => copy(name, link)}>
      Copy
    </button>
    <p class="muted">{note}</p>
  </div>
{/snippet}

<Dialog title="Share this take" {onclose}>
  <p role="status">{status}</p>
  {@render form(
    'Full link',
    links.full,
    links.short
      ? 'Carries the characters’ data without their art, so it opens for anyone.'
      : 'Opens for anyone.',
  )}
  {#if links.short}
    {@render form('Short link', links.short, 'For someone who has the same characters in their Library.')}
  {/if}
  {#if links.isLong}
    <p>
      This is too long for many chat services. Reset and play just the part that matters, or export a scenario
      file from the Room tab.
    </p>
  {/if}
</Dialog>

<style>
  .form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: end;
    gap: 4px 6px;
  }

  input {
    width: 100%;
    margin-top: 4px;
  }

  .form p {
    grid-column: 1 / -1;
    font-size: 12px;
  }
</style>
