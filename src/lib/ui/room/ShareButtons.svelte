<!-- @component The ways out of the room and into it: the two buttons, and a file dropped anywhere. -->
<script lang="ts">
  import Share from '@lucide/svelte/icons/share-2';
  import { reportingErrors } from '../common/toasts.svelte';
  import type { Sharing } from '../share/sharing.svelte';
  import type { Room } from './room.svelte';

  const { room }: { room: Room } = $props();

  let share = $state.raw<typeof import('../share')>();
  let sharing = $state.raw<Sharing | null>(null);

  const open = (how: 'startSharing' | 'copyLink') =>
    reportingErrors(async () => {
      share = await import('../share');
      sharing = await share[how](room);
    });

  function allowDrop(event: DragEvent) {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  }

  function dropped(event: DragEvent) {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    sharing = null;
    reportingErrors(async () => (await import('../share/opening')).receiveFile(room, file));
  }
</script>

<svelte:window ondragover={allowDrop} ondrop={dropped} onhashchange={() => (sharing = null)} />

<button class="button share" aria-label="Share" onclick={() => open('startSharing')}>
  <Share /><span>Share</span>
</button>
<button class="button primary" onclick={() => open('copyLink')}>Copy link</button>
{#if share && sharing}
  <share.ShareDialog {sharing} onclose={() => (sharing = null)} />
{/if}

<style>
  @media (max-width: 1140px) {
    .share {
      padding-inline: 7px;
    }

    span {
      display: none;
    }
  }
</style>
