<!-- @component A name that looks like text and is changed where it stands. An emptied name goes back. -->
<script lang="ts">
  import { LONGEST_NAME } from './shelf.svelte';

  interface Props {
    name: string;
    label: string;
    readonly?: boolean;
    onrename: (name: string) => void;
  }

  const { name, label, readonly, onrename }: Props = $props();

  function commit({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    input.value = input.value.trim() || name;
    onrename(input.value);
  }

  function revert({ key, currentTarget: input }: KeyboardEvent & { currentTarget: HTMLInputElement }) {
    if (key === 'Escape') input.value = name;
  }
</script>

<input
  aria-label={label}
  dir="auto"
  value={name}
  {readonly}
  maxlength={LONGEST_NAME}
  onchange={commit}
  onkeydown={revert}
/>

<style>
  input[aria-label] {
    flex: 1;
    width: 0;
    padding-inline: 5px;
    text-align: left;
    text-overflow: ellipsis;
  }

  input[aria-label]:not(:hover, :focus) {
    border-color: transparent;
    background: none;
  }
</style>
