<!-- @component A whole number. What is typed is brought within the bounds, and an emptied field goes back. -->
<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';

  interface Props extends Omit<HTMLInputAttributes, 'onchange'> {
    value: number;
    min: number;
    max: number;
    onchange: (value: number) => void;
  }

  const { value, min, max, onchange, ...attributes }: Props = $props();

  function commit({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const typed = Number.isNaN(input.valueAsNumber) ? value : Math.round(input.valueAsNumber);
    input.valueAsNumber = Math.min(Math.max(typed, min), max);
    if (input.valueAsNumber !== value) onchange(input.valueAsNumber);
  }
</script>

<input type="number" class="mono" {value} {min} {max} onchange={commit} {...attributes} />
