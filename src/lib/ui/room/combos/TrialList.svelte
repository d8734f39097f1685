<!-- @component Player 1's bundled trials, and those that the player has made. -->
<script lang="ts">
  import type { Setup } from '$lib/game/setup';
  import { BUNDLED_TRIALS, setupFor } from '$lib/lab/trial/bundled';
  import { describeRate, rateOf } from '$lib/lab/trial/record';
  import type { Trial } from '$lib/lab/trial/trial';
  import X from '@lucide/svelte/icons/x';
  import { reportingErrors } from '../../common/toasts.svelte';
  import { arranged } from '../arrangement';
  import Group from '../Group.svelte';
  import type { Room } from '../room.svelte';
  import { logbook, type OwnTrial } from './logbook.svelte';
  import Row from './Row.svelte';

  const { room }: { room: Room } = $props();

  const { characters, settings } = $derived(room.setup);
  const bundled = $derived(BUNDLED_TRIALS.get(characters[0].data.id) ?? []);
  const own = $derived(logbook.trialsOf(characters[0]));
</script>

{#snippet row(name: string, trial: Trial, setup: () => Setup, kept?: OwnTrial)}
  {const verdicts = $derived(logbook.verdicts(characters[0], trial))}
  <Row
    {name}
    notation={trial.notation}
    figure={verdicts.length > 0 ? describeRate(rateOf(verdicts)) : ''}
    isCurrent={room.trial?.trial.notation === trial.notation && room.trial.trial.confirm === trial.confirm}
    onclick={() => reportingErrors(() => room.startTrial(trial, setup()))}
  >
    {#if kept}
      <button
        class="button quiet icon"
        aria-label="Remove {trial.notation}"
        onclick={() => logbook.drop(kept)}
      >
        <X />
      </button>
    {/if}
  </Row>
{/snippet}

<Group title="Trials" note={bundled.length > 0 ? 'easy to hard' : undefined}>
  {#each bundled as entry, index (entry)}
    {@render row(`${index + 1}. ${entry.trial.name}`, entry.trial, () =>
      setupFor(entry, characters, settings),
    )}
  {/each}
  {#each own as kept (kept)}
    {const name = kept.trial.confirm > 0 ? 'Your hit confirm' : 'Your trial'}
    {@render row(name, kept.trial, () => arranged(characters, kept.arrangement), kept)}
  {/each}
  {#if bundled.length + own.length === 0}
    <p class="muted">Type a combo and choose Practise to make a trial of it.</p>
  {/if}
</Group>
