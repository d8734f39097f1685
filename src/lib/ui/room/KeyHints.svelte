<!-- @component The keys to begin with, as they are bound now. -->
<script lang="ts">
  import { buttonControl, controls } from '$lib/browser/input';

  interface Props {
    buttons: readonly string[];
  }

  const { buttons }: Props = $props();

  const hints = $derived([
    { keys: (['up', 'left', 'down', 'right'] as const).map((way) => controls.label(way)), does: 'move' },
    ...buttons.map((name, index) => ({ keys: [controls.label(buttonControl(index))], does: name })),
    { keys: [controls.label('pause')], does: 'pause' },
    { keys: [controls.label('stepBack'), controls.label('stepForward')], does: 'step' },
    { keys: [controls.label('reset')], does: 'reset' },
  ]);
</script>

<ul aria-label="Keys">
  {#each hints as { keys, does }, index (index)}
    <li>
      {#each keys.filter(Boolean) as key, at (at)}<kbd>{key}</kbd>{/each}
      {does}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 5px 11px;
    margin: 0;
    padding: 0;
    color: var(--muted);
    font-size: 12px;
    list-style: none;
  }

  kbd {
    display: inline-block;
    min-width: 18px;
    margin-right: 2px;
    padding: 0 4px;
    border: 1px solid var(--line-strong);
    border-radius: 4px;
    color: var(--text);
    text-align: center;
  }
</style>
