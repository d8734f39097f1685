<!-- @component The best combo that starts with one punish. -->
<script lang="ts">
  import { Run } from '$lib/browser/analysis';
  import type { Sheet } from '../sheet';
  import { asking } from './asking.svelte';
  import type { Finding } from './table';
  import type { PunishSubject } from './tables';
  import { comboClaim } from './wording';

  interface Props {
    sheet: Sheet;
    subject: PunishSubject;
    shown: string;
    show: (finding: Finding) => void;
  }

  const { sheet, subject, shown, show }: Props = $props();

  const SECONDS = 3;
  const ID = 'best combo';

  const proof = $derived(subject.prove());
  const search = asking(() => {
    const constraints = { count: 1, starter: [subject.punish.reply.index] };
    return new Run(
      'combos',
      sheet.characters,
      { take: proof, tick: subject.blockedAt, player: 1, constraints },
      SECONDS,
    );
  });
  const result = $derived(search.run?.result);
  const combo = $derived(result?.combos.at(0));

  function showCombo() {
    const { notation, damage, loop, take } = combo!;
    const claim = comboClaim({ damage, isInfinite: loop !== null, isBest: result!.complete });
    show({
      id: ID,
      text: notation,
      title: notation,
      claim,
      prove: () => ({ ...take, tick: proof.tick }),
    });
  }
</script>

<div>
  <h3 class="eyebrow">Best combo from {subject.punish.reply.notation}</h3>
  {#if combo}
    <button class="button" aria-pressed={shown === ID} onclick={showCombo}>
      <span class="mono">{combo.notation}</span>
      <span class="muted">
        {combo.loop === null ? combo.damage : '∞'} damage{result?.complete ? '' : ' so far'}
      </span>
    </button>
  {:else}
    <p class="muted">{search.isRunning ? 'Searching…' : 'The search found none.'}</p>
  {/if}
</div>

<style>
  button {
    justify-content: space-between;
    width: 100%;
    margin-top: 4px;
    text-align: left;
  }

  .mono {
    white-space: normal;
  }

  p {
    margin-top: 4px;
    line-height: 30px;
  }
</style>
