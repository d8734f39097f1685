<!-- @component A list that may be long. Past one page it gets a search field and page buttons, and draws only that page. -->
<script lang="ts" generics="Item">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Snippet } from 'svelte';

  interface Props {
    items: readonly Item[];
    /** What they are, in the plural. */
    what: string;
    size: number;
    /** The text that a search looks in. */
    textOf: (item: Item) => string;
    children: Snippet<[readonly Item[]]>;
  }

  const { items, what, size, textOf, children }: Props = $props();

  let query = $state('');
  let wanted = $state(0);

  const isLong = $derived(items.length > size);
  const found = $derived.by(() => {
    const words = isLong ? query.toLowerCase().split(/\s+/) : [];
    return items.filter((item) => words.every((word) => textOf(item).toLowerCase().includes(word)));
  });
  const pages = $derived(Math.max(1, Math.ceil(found.length / size)));
  const first = $derived(Math.min(wanted, pages - 1) * size);
  const shown = $derived(found.slice(first, first + size));

  const turn = (by: number) => (wanted = (first / size + by + pages) % pages);

  /** One that has just been made is at the end, and is brought into view. */
  let count = Infinity;
  $effect.pre(() => {
    if (items.length === count + 1) [query, wanted] = ['', Math.floor(count / size)];
    count = items.length;
  });
</script>

{#if isLong}
  <div>
    <input
      type="search"
      aria-label="Search the {what}"
      placeholder="Search"
      spellcheck="false"
      bind:value={query}
      oninput={() => (wanted = 0)}
    />
    <button class="button quiet icon" aria-label="Previous {what}" onclick={() => turn(-1)}>
      <ChevronLeft />
    </button>
    <span class="muted" role="status">
      {found.length > 0 ? `${first + 1}–${first + shown.length} of ${found.length}` : 'None found'}
    </span>
    <button class="button quiet icon" aria-label="Next {what}" onclick={() => turn(1)}>
      <ChevronRight />
    </button>
  </div>
{/if}
{@render children(shown)}

<style>
  div {
    display: flex;
    align-items: center;
    gap: 2px;
  }

  input {
    flex: 1;
    width: 0;
  }

  span {
    min-width: 94px;
    font-size: 12px;
    text-align: center;
  }
</style>
