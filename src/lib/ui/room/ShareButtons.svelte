<!-- @component The ways out of the room and into it: the two buttons, a dropped file and a pasted link. -->
<script lang="ts">
  import { hasLink } from '$lib/replay/fragment';
  import Link from '@lucide/svelte/icons/link';
  import Share from '@lucide/svelte/icons/share-2';
  import { reportingErrors } from '../common/toasts.svelte';
  import type { Sharing } from '../share/sharing.svelte';
  import HeaderButton from './HeaderButton.svelte';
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

  function receive(event: Event, what: File | string) {
    event.preventDefault();
    sharing = null;
    reportingErrors(async () => {
      const { receiveFile, receiveLink } = await import('../share/opening');
      return what instanceof File ? receiveFile(room, what) : receiveLink(room, what);
    });
  }

  function dropped(event: DragEvent) {
    const file = event.dataTransfer?.files[0];
    if (file) receive(event, file);
  }

  function pasted(event: ClipboardEvent) {
    const text = event.clipboardData?.getData('text') ?? '';
    if (hasLink(text) && !(event.target as Element).matches(':read-write')) receive(event, text);
  }
</script>

<svelte:window
  ondragover={allowDrop}
  ondrop={dropped}
  onpaste={pasted}
  onhashchange={() => (sharing = null)}
/>

<HeaderButton label="Share" icon={Share} onclick={() => open('startSharing')} />
<HeaderButton label="Copy link" icon={Link} primary onclick={() => open('copyLink')} />
{#if share && sharing}
  <share.ShareDialog {sharing} onclose={() => (sharing = null)} />
{/if}
