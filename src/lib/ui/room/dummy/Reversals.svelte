<!-- @component What the dummy may do on recovering from one kind of contact. -->
<script lang="ts">
  import type { Orders } from '$lib/lab/dummy/orders';
  import { LONGEST_DELAY, LONGEST_NOTATION, TRIGGERS } from '$lib/lab/dummy/settings';
  import type { Reply, Trigger } from '$lib/lab/dummy/settings';
  import { MOST_WEIGHT } from '$lib/lab/slot';
  import X from '@lucide/svelte/icons/x';
  import { tick } from 'svelte';
  import Field from '../../common/Field.svelte';
  import NumberInput from '../../common/NumberInput.svelte';
  import type { Rival } from '../rival.svelte';
  import ReplyPicker, { type Choice } from './ReplyPicker.svelte';

  const { rival, trigger, problems }: { rival: Rival; trigger: Trigger; problems: Orders['problems'] } =
    $props();

  const id = $props.id();
  const replies = $derived(rival.settings.reversals[trigger]);

  async function add(choice: Choice) {
    rival.setReplies(trigger, [...replies, { ...choice, weight: 1, delay: 0 }]);
    await tick();
    if ('notation' in choice && !choice.notation)
      document.getElementById(`${id}-${replies.length - 1}`)?.focus();
  }

  const change = (index: number, changed: Partial<Reply>, field?: string) =>
    rival.setReplies(trigger, replies.with(index, { ...replies[index], ...changed }), field);

  const slotName = (slot: string) => rival.slots.find((each) => each.id === slot)?.name ?? 'Missing slot';
</script>

<div class="reversals" role="group" aria-label="Reversals {TRIGGERS[trigger].toLowerCase()}">
  <Field label={TRIGGERS[trigger]}>
    <ReplyPicker {rival} count={replies.length} onpick={add} />
  </Field>

  {#if replies.length > 0}
    <div class="list">
      <div class="row muted captions" aria-hidden="true">
        <span>does</span><span>weight</span><span>delay</span>
      </div>
      {#each replies as reply, index (index)}
        {const problem = $derived(problems.find((each) => each.reply === reply))}
        <div class="row">
          {#if 'slot' in reply}
            <span class="slot">{slotName(reply.slot)}</span>
          {:else}
            <input
              id="{id}-{index}"
              class="mono"
              aria-label="Notation"
              aria-invalid={Boolean(problem)}
              aria-describedby={problem && `${id}-${index}-problem`}
              placeholder="nothing"
              maxlength={LONGEST_NOTATION}
              spellcheck="false"
              autocapitalize="off"
              value={reply.notation}
              oninput={({ currentTarget }) =>
                change(index, { notation: currentTarget.value }, currentTarget.id)}
            />
          {/if}
          <NumberInput
            aria-label="Weight"
            value={reply.weight}
            min={0}
            max={MOST_WEIGHT}
            onchange={(weight) => change(index, { weight })}
          />
          <NumberInput
            aria-label="Delay in ticks"
            value={reply.delay}
            min={0}
            max={LONGEST_DELAY}
            onchange={(delay) => change(index, { delay })}
          />
          <button
            class="button quiet icon"
            aria-label="Remove reversal"
            onclick={() => rival.setReplies(trigger, replies.toSpliced(index, 1))}
          >
            <X />
          </button>
        </div>
        {#if problem}<p id="{id}-{index}-problem" class="bad">{problem.message}</p>{/if}
      {/each}
    </div>
  {/if}
</div>

<style>
  .list {
    display: grid;
    gap: 4px;
    margin-top: 6px;
    padding: 4px 2px 8px 8px;
    border-radius: 8px;
    background: var(--panel);
  }

  .row {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 54px 54px var(--control);
    align-items: center;
    gap: 4px;
  }

  .row :global([type='number']) {
    padding-inline: 6px 2px;
  }

  .captions {
    font-size: 11px;
  }

  .slot {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  p {
    font-size: 12px;
    overflow-wrap: anywhere;
  }
</style>
