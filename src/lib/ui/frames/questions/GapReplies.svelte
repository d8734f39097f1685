<!-- @component Which of the defender's replies win, trade and lose in one gap. -->
<script lang="ts">
  import { Run } from '$lib/browser/analysis';
  import type { Sheet } from '../sheet';
  import { asking, situationOf } from './asking.svelte';
  import type { Finding } from './table';
  import type { GapSubject } from './tables';
  import { judgeGap, replyFinding, VERDICTS } from './wording';

  interface Props {
    sheet: Sheet;
    subject: GapSubject;
    shown: string;
    show: (finding: Finding) => void;
  }

  const { sheet, subject, shown, show }: Props = $props();

  const first = $derived(subject.first);
  const question = asking(
    () => new Run('strings', sheet.characters, { ...situationOf(sheet.characters), first }),
  );
  const string = $derived(question.run?.result?.rows.at(0)?.strings.at(subject.place));
</script>

<section aria-label="Replies">
  <h3 class="eyebrow">{sheet.opponent.name}'s replies</h3>
  {#if string}
    <p>{judgeGap(string, sheet.against)}</p>
    <dl>
      {#each Object.entries(VERDICTS) as [verdict, { heading }] (verdict)}
        {const replies = $derived(string.replies.filter((reply) => reply.verdict === verdict))}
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
    margin: 8px 0 0;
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
