<!-- @component Says what a checked backup would bring, before anything is written. -->
<script lang="ts">
  import type { RestorePlan } from '$lib/browser/storage/backup';
  import Dialog from '../common/Dialog.svelte';
  import Field from '../common/Field.svelte';
  import { backingUp } from './backing-up.svelte';
  import { describeRecords } from './kinds';
  import { count, dayOf } from './wording';

  const { name, plan, onclose }: { name: string; plan: RestorePlan; onclose: () => void } = $props();

  const { made, fresh, copies, rivals, same } = $derived(plan);
  let withRivals = $state(false);
  const isNeeded = $derived(fresh.length + copies.length > 0 || withRivals);

  function restore(close: () => void) {
    void backingUp.restore(plan, withRivals);
    close();
  }
</script>

<Dialog title="Restore {name}?" {onclose}>
  <p class="muted">It was made on {dayOf(made)}, and it is whole.</p>
  {#if fresh.length > 0}<p>It adds {describeRecords(fresh)}.</p>{/if}
  {#if copies.length > 0}<p>It has another version of {describeRecords(copies)}. You will have both.</p>{/if}
  {#if same > 0}<p>{count(same, 'record')} {same === 1 ? 'is' : 'are'} here already.</p>{/if}
  {#if rivals.length > 0}
    <p>
      It differs from this browser in {describeRecords(rivals)}.
      {withRivals ? 'Yours will be set aside, where you can export them.' : 'Yours will stay.'}
    </p>
    <Field label="Use the backup’s instead"><input type="checkbox" bind:checked={withRivals} /></Field>
  {/if}
  {#snippet actions(close)}
    <button class="button" onclick={close}>Cancel</button>
    <button class="button primary" disabled={!isNeeded} onclick={() => restore(close)}>Restore</button>
  {/snippet}
</Dialog>
