<!-- @component The keys to begin with, as they are bound now. -->
<script lang="ts">
  import { buttonControl, controls } from '$lib/browser/input';
  import type { Character } from '$lib/game/character';
  import type { Player } from '$lib/game/player';

  const { character, player = 0 }: { character: Character; player?: Player } = $props();

  const { buttons, ruleset } = $derived(character);

  /** Someone who gets about by Tab needs to know the way back. */
  let isTabbing = $state(false);

  const WAYS = ['up', 'left', 'down', 'right'] as const;

  const gameHints = $derived([
    { keys: WAYS.map((way) => controls.label(way, player)), does: 'move' },
    ...buttons.map((name, index) => ({
      keys: [controls.label(buttonControl(index), player)],
      does: ruleset.buttonWords.get(name) ?? `button ${name}`,
    })),
  ]);
  const labHints = $derived([
    { keys: [controls.label('pause')], does: 'pause' },
    { keys: [controls.label('stepBack'), controls.label('stepForward')], does: 'step' },
    { keys: [controls.label('reset')], does: 'reset' },
    ...(isTabbing ? [{ keys: ['Esc'], does: 'leave a control' }] : []),
  ]);
  const hints = $derived(player === 0 ? [...gameHints, ...labHints] : gameHints);
</script>

<svelte:window onkeyup={({ key }) => (isTabbing ||= key === 'Tab')} />

<ul class="for-keyboard" aria-label={player === 0 ? 'Keys' : 'The second person’s keys'}>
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
    overflow-wrap: anywhere;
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
