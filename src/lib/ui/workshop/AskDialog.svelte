<!-- @component Asks for the name of a move or the number of a frame. -->
<script lang="ts" module>
  export interface Question {
    title: string;
    hint: string;
    label: string;
    /** On the button that answers. */
    verb: string;
    first?: string;
    /** Throws `InputError` for an answer that will not do. */
    onanswer(answer: string): void;
  }
</script>

<script lang="ts">
  import { InputError } from '$lib/game/problem';
  import Dialog from '../common/Dialog.svelte';
  import Field from '../common/Field.svelte';

  const { question, onclose }: { question: Question; onclose: () => void } = $props();

  const id = $props.id();
  let answer = $derived(question.first ?? '');
  let fault = $state('');

  function submit(event: SubmitEvent & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    try {
      question.onanswer(answer.trim());
      event.currentTarget.closest('dialog')!.close();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      fault = error.message;
    }
  }
</script>

<Dialog title={question.title} width={420} {onclose}>
  <p class="muted">{question.hint}</p>
  <form {id} onsubmit={submit}>
    <Field label={question.label}>
      <input
        class="mono"
        required
        autocomplete="off"
        aria-invalid={fault !== ''}
        bind:value={answer}
        onfocus={({ currentTarget }) => currentTarget.select()}
      />
    </Field>
  </form>
  {#if fault}<p class="bad" role="alert">{fault}</p>{/if}
  {#snippet actions(close)}
    <button class="button" onclick={close}>Cancel</button>
    <button class="button primary" form={id}>{question.verb}</button>
  {/snippet}
</Dialog>

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
