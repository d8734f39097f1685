<script lang="ts">
  import { LONGEST_MESSAGE } from '$lib/browser/replays/links';
  import Field from '../common/Field.svelte';
  import type { Sharing } from './sharing.svelte';

  const { sharing }: { sharing: Sharing } = $props();

  const { links, practice } = $derived(sharing);
  const isLong = (link: string) => link.length > LONGEST_MESSAGE;
  const adviceFor = (short: string | null) =>
    short && !isLong(short)
      ? 'Send the short link or a replay file.'
      : 'Send a replay file, or end the range sooner.';
</script>

{#snippet form(name: string, link: string, note: string)}
  <div class="form">
    <label>
      {name}
      <span class={isLong(link) ? 'bad' : 'muted'}>· {link.length.toLocaleString('en')} characters</span>
      <input class="mono" readonly value={link} onfocus={({ currentTarget }) => currentTarget.select()} />
    </label>
    <button
      class={['button', { primary: !isLong(link) }]}
      aria-label="Copy {name.toLowerCase()}"
      onclick={() => sharing.copy(name, link)}
    >
      Copy
    </button>
    <p class="muted">{note}</p>
  </div>
{/snippet}

<div class={['trial', { muted: !practice }]}>
  {#if practice}
    <Field label="Open as a trial: {practice.trial.notation}">
      <input type="checkbox" bind:checked={sharing.asTrial} />
    </Field>
  {:else}
    {practice === null
      ? 'No combo here can be opened as a trial.'
      : 'Looking for a combo to open as a trial…'}
  {/if}
</div>

{#if links instanceof Error}
  <p class="bad">{links.message} End the range sooner.</p>
{:else}
  {const { full, short } = $derived(links)}
  {@render form(
    'Full link',
    full,
    short ? 'Carries the characters’ data without their art, so it opens for anyone.' : 'Opens for anyone.',
  )}
  {#if isLong(full)}
    <p>
      That is too long for a chat message of {LONGEST_MESSAGE.toLocaleString('en')} characters. {adviceFor(
        short,
      )}
    </p>
  {/if}
  {#if short}
    {@render form('Short link', short, 'For someone who has the same characters in their Library.')}
  {/if}
{/if}

<div class="files">
  {#if sharing.hasArt}
    <Field label="Put the characters’ art in the file">
      <input type="checkbox" bind:checked={sharing.withArt} />
    </Field>
  {/if}
  <div class="buttons">
    <button class="button" onclick={() => sharing.download()}>Download a replay file</button>
    <button class="button" onclick={() => sharing.save()}>Save to Library</button>
  </div>
</div>

<style>
  .trial {
    display: grid;
    align-items: center;
    min-height: var(--control);
    overflow-wrap: anywhere;
  }

  .form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: end;
    gap: 4px 6px;
  }

  .form input {
    width: 100%;
    margin-top: 4px;
  }

  .form p {
    grid-column: 1 / -1;
    font-size: 12px;
  }

  .files {
    display: grid;
    gap: 6px;
    padding-top: 12px;
    border-top: 1px solid var(--line);
  }

  .buttons {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(170px, 1fr));
    gap: 6px;
  }
</style>
