<!-- @component One move: its figures, and the takes that prove them. -->
<script lang="ts">
  import { resolve } from '$app/paths';
  import { COLUMNS } from '$lib/analysis/columns';
  import type { MoveData } from '$lib/analysis/frame-table';
  import FrameMeter from '$lib/ui/meter/FrameMeter.svelte';
  import Figure from './Figure.svelte';
  import MoveFacts from './MoveFacts.svelte';
  import MoveName from './MoveName.svelte';
  import { proofsOf } from './proofs';
  import { moveAddress, namesOf, type Sheet } from './sheet';

  const { sheet, move }: { sheet: Sheet; move: MoveData } = $props();

  const FIGURES = COLUMNS.filter(({ key }) =>
    ['startup', 'active', 'recovery', 'total', 'damage'].includes(key),
  );

  const id = $props.id();
  const names = $derived(namesOf(sheet));
  const proofs = $derived(proofsOf(move));
</script>

<article class="card" aria-labelledby="{id}-name">
  <div class="about">
    <h3 id="{id}-name">
      <a href={resolve(moveAddress(sheet, move))}><MoveName {move} /></a>
    </h3>
    <MoveFacts {move} figures={FIGURES} />
  </div>

  <div class="proofs">
    {#each proofs as { title, column, meter, link } (title)}
      {const label = $derived(`${move.input} ${title.toLowerCase()}`)}
      <div>
        <div class="heading">
          <h4 class="eyebrow">{title}</h4>
          {#if column}<Figure {column} {move} />{/if}
          <a href={resolve(link)} aria-label="Open in the room: {label}"> Open in the room </a>
        </div>
        <FrameMeter {meter} {label} {names} />
      </div>
    {/each}
  </div>
</article>

<style>
  article {
    display: grid;
    grid-template-columns: 270px minmax(0, 1fr);
    gap: 12px 24px;
    padding: 14px 16px 6px;
    content-visibility: auto;
    contain-intrinsic-block-size: auto 260px;
  }

  .about {
    --figure-gap: 14px;
    display: grid;
    align-content: start;
    gap: 8px;
    padding-bottom: 8px;
  }

  h3 {
    font-size: 15px;
    font-weight: 600;
  }

  h3 a {
    color: inherit;
  }

  .heading {
    display: flex;
    align-items: baseline;
    gap: 10px;
  }

  h4 {
    margin: 0;
  }

  a {
    margin-left: auto;
    line-height: 24px;
    text-decoration: none;
  }

  a:hover {
    text-decoration: underline;
  }

  @media (max-width: 800px) {
    article {
      --track-names: 46px;
      grid-template-columns: minmax(0, 1fr);
      gap: 0;
      padding-inline: 10px;
    }
  }
</style>
