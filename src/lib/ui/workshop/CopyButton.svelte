<!-- @component Asks what a copy of the open move or frame is to be called. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import { InputError } from '$lib/game/problem';
  import Dialog from '../common/Dialog.svelte';
  import Field from '../common/Field.svelte';

  interface Props {
    label: string;
    question: string;
    hint: string;
    /** Throws `InputError` for an answer that will not do. */
    oncopy: (answer: string) => void;
  }

  const { label, question, hint, oncopy }: Props = $props();

  const id = $props.id();
  let isOpen = $state(false);
  let answer = $state('');
  let fault = $state('');

  function submit(event: SubmitEvent & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    try {
      oncopy(answer.trim());
      event.currentTarget.closest('dialog')!.close();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      fault = error.message;
    }
  }
</script>

<button class="button" onclick={() => ([isOpen, answer, fault] = [true, '', ''])}><Copy /> {label}</button>

{#if isOpen}
  <Dialog title={label} width={400} onclose={() => (isOpen = false)}>
    <p class="muted">{hint}</p>
    <form {id} onsubmit={submit}>
      <Field label={question}>
        <input class="mono" required bind:value={answer} aria-invalid={fault !== ''} />
      </Field>
    </form>
    {#if fault}<p class="bad" role="alert">{fault}</p>{/if}
    {#snippet actions(close)}
      <button class="button" onclick={close}>Cancel</button>
      <button class="button primary" form={id}>Copy</button>
    {/snippet}
  </Dialog>
{/if}
