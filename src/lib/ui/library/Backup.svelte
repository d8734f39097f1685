<script lang="ts">
  import { ARCHIVES } from '$lib/replay/archive';
  import FileButton from '../common/FileButton.svelte';
  import { backingUp } from './backing-up.svelte';
  import RestoreDialog from './RestoreDialog.svelte';
</script>

<section class="card" aria-labelledby="backup">
  <h2 id="backup">Backup</h2>
  <p class="muted">
    One file holds all that this browser keeps: characters, replays, slots, trials, controls and settings.
    Restoring it deletes nothing.
  </p>
  <div class="buttons">
    <button class="button" onclick={() => backingUp.save()}>Export everything</button>
    <FileButton accept={ARCHIVES.backup.extension} onfile={(file) => backingUp.check(file)}>
      Restore a backup
    </FileButton>
  </div>
  {#if backingUp.doing}<p role="status">{backingUp.doing}</p>{/if}
</section>

{#if backingUp.pending}
  <RestoreDialog {...backingUp.pending} onclose={() => (backingUp.pending = null)} />
{/if}

<style>
  section {
    display: grid;
    gap: 6px;
    padding: 14px;
    overflow-wrap: anywhere;
  }

  .buttons {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
    margin-top: 4px;
  }
</style>
