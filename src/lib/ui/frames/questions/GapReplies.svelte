<!-- @component Which of the defender's replies win, trade and lose in one gap. -->
<script lang="ts">
  import type { StringRequest } from '$lib/analysis/questions';
  import { Run } from '$lib/browser/analysis';
  import type { Sheet } from '../sheet';
  import { asking } from './asking.svelte';
  import type { Finding } from './table';
  import { judgeGap, replyFinding, VERDICTS } from './wording';

  interface Props {
    sheet: Sheet;
    subject: StringRequest;
    shown: string;
    show: (finding: Finding) => void;
  }

  const { sheet, subject, shown, show }: Props = $props();

  const { string } = $derived(subject);
  const question = asking(() => new Run('replies', sheet.characters, subject));
  const tried = $derived(question.isRunning ? undefined : question.run?.result?.rows);
</script>

<section aria-label="Replies">
  <h3 class="eyebrow">{sheet.opponent.name}'s replies</h3>
  {#if tried}
    <p>{judgeGap(string, tried, sheet.against)}</p>
    <dl>
      {#each Object.entries(VERDICTS) as [verdict, { heading }] (verdict)}
        {const replies = $derived(tried.filter((reply) => reply.verdict === verdict))}
        {#if replies.length > 0}
          <dt class={verdict}>{heading}</dt>
          <dd>
            {#each replies.map( (reply) => replyFinding(reply, 'gap', string.notation) ) as finding (finding.id)}
              <button
                class="button mono"
                aria-label="{finding.text} {verdict}"
                aria-pressed={finding.id === shown}
                onclick={() => show(finding)}
              >
                {finding.text}
              </button>
            {/each}
          </dd>
        {/if}
      {/each}
    </dl>
  {:else}
    <p class="muted">{question.run?.error || 'Trying each one…'}</p>
  {/if}
</section>

<style>
  dl {
    display: grid;
    grid-template-columns: 56px minmax(0, 1fr);
    gap: 6px;
    max-height: 40vh;
    margin: 8px 0 0;
    overflow-y: auto;
  }

  dt {
    color: var(--muted);
    line-height: 26px;
  }

  .wins {
    color: var(--good);
  }

  .trades {
    color: var(--accent);
  }

  .loses {
    color: var(--bad);
  }

  dd {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    margin: 0;
  }

  .button {
    min-height: 26px;
    padding: 0 7px;
    font-size: 12px;
  }
</style>
