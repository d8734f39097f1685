<!-- @component A button that asks for one file. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';

  interface Props extends HTMLButtonAttributes {
    accept: string;
    onfile: (file: File) => void;
  }

  const { accept, onfile, children, ...attributes }: Props = $props();

  let input: HTMLInputElement;

  function picked() {
    const file = input.files?.[0];
    if (file) onfile(file);
    // Otherwise picking the same file again is no change.
    input.value = '';
  }
</script>

<button class="button" onclick={() => input.click()} {...attributes}>{@render children?.()}</button>
<input bind:this={input} type="file" {accept} hidden onchange={picked} />
