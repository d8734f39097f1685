<!-- @component One input: an arrow as on screen, or a dot, and the buttons that are down. -->
<script lang="ts">
  import { buttonBit, numpad, type Input } from '$lib/game/input';
  import { buttonColor } from './colors';

  const { input, buttons }: { input: Input; buttons: readonly string[] } = $props();

  /** In numpad order, with each arrow's turn from pointing right. */
  const DIRECTIONS = [
    { name: 'down-left', degrees: 135 },
    { name: 'down', degrees: 90 },
    { name: 'down-right', degrees: 45 },
    { name: 'left', degrees: 180 },
    { name: 'neutral', degrees: null },
    { name: 'right', degrees: 0 },
    { name: 'up-left', degrees: 225 },
    { name: 'up', degrees: 270 },
    { name: 'up-right', degrees: 315 },
  ];

  const held = $derived(input);
  const direction = $derived(DIRECTIONS[numpad(held) - 1]);
  const pressed = $derived([...buttons.keys()].filter((index) => held & buttonBit(index)));
</script>

<i
  role="img"
  aria-label={direction.name}
  class={{ neutral: direction.degrees === null }}
  style:rotate="{direction.degrees ?? 0}deg"
></i>
{#each pressed as index (index)}
  <b style:background={buttonColor(index)}>{buttons[index]}</b>
{/each}

<style>
  i {
    flex: none;
    width: 16px;
    height: 16px;
    background: currentColor;
    clip-path: polygon(12% 44%, 66% 44%, 49% 27%, 58% 18%, 90% 50%, 58% 82%, 49% 73%, 66% 56%, 12% 56%);
  }

  .neutral {
    clip-path: circle(2px);
  }

  b {
    min-width: 17px;
    padding: 0 4px;
    border-radius: 9px;
    color: #0f1116;
    font-size: 10px;
    line-height: 17px;
    text-align: center;
  }
</style>
