<script lang="ts">
  import { controls } from '$lib/browser/input';
  import { CONTROLS, GAME_KEYS, isLabAction } from '$lib/browser/input/actions';
  import type { SocdMode } from '$lib/browser/input/socd';
  import { MAX_BUTTONS } from '$lib/game/input';
  import type { Player } from '$lib/game/player';
  import { onMount } from 'svelte';
  import Dialog from '../common/Dialog.svelte';
  import Select from '../common/Select.svelte';
  import InputGlyphs from '../stage/InputGlyphs.svelte';
  import { Binder } from './binder.svelte';
  import BindingList from './BindingList.svelte';

  /** `buttons` names the buttons of the character in play. */
  const { buttons, onclose }: { buttons: readonly string[]; onclose: () => void } = $props();

  const SOCD_OPTIONS: { value: SocdMode; label: string }[] = [
    { value: 'neutral', label: 'Neutral' },
    { value: 'up', label: 'Neutral, but up beats down' },
    { value: 'last', label: 'Last pressed wins' },
    { value: 'first', label: 'First pressed wins' },
  ];
  const PLAYER_OPTIONS: { value: Player; label: string }[] = [
    { value: 0, label: 'Player 1' },
    { value: 1, label: 'Player 2' },
  ];

  const binder = new Binder(() => buttons);
  const allButtons = $derived(
    Array.from({ length: MAX_BUTTONS }, (_, index) => buttons[index] ?? `${index + 1}`),
  );

  onMount(() => binder.start());

  /** While a binding is awaited, Esc gives that up and leaves the dialog open. */
  function cancelOnEscape(event: KeyboardEvent) {
    if (event.key !== 'Escape' || binder.queue.length === 0) return;
    event.preventDefault();
    binder.cancel();
  }
</script>

<svelte:window onkeydown={cancelOnEscape} />

<Dialog title="Controls" width={800} {onclose}>
  <div class="choices">
    <label>
      <span>Device</span>
      <Select
        value={binder.device.id}
        options={controls.devices.map(({ id, name }) => ({ value: id, label: name }))}
        onchange={(id) => binder.choose(id)}
      />
    </label>
    <label>
      <span>When two people play</span>
      <Select
        value={controls.preferences.of(binder.device).player}
        options={PLAYER_OPTIONS}
        onchange={(player) => controls.preferences.assign(binder.device, player)}
      />
    </label>
    <label>
      <span>Opposite directions (SOCD)</span>
      <Select
        value={controls.preferences.socd}
        options={SOCD_OPTIONS}
        onchange={(mode) => (controls.preferences.socd = mode)}
      />
    </label>
  </div>

  <p role="status" class={{ muted: !binder.message, asking: binder.queue.length > 0 }}>
    {binder.message ||
      'Pick a binding to change it. To add a pad or a stick, plug it in and press one of its buttons.'}
  </p>

  <div class="lists">
    <div>
      <BindingList title="Fighter" list={[...GAME_KEYS.keys()]} {binder} />
      <div class="test" role="group" aria-label="Input test">
        <h3 class="eyebrow">Input test</h3>
        <InputGlyphs input={binder.input} buttons={allButtons} />
      </div>
      <p class="muted">
        Reset with left or right held for a corner, down for the centre, or up to swap sides.
      </p>
    </div>
    <BindingList title="Lab" list={CONTROLS.filter(isLabAction)} {binder} />
  </div>

  {#snippet actions(close)}
    <button class="button" onclick={() => binder.restore()}>Restore defaults</button>
    <button class="button" onclick={() => binder.listenToAll()}>Bind in order</button>
    <button class="button primary" onclick={close}>Done</button>
  {/snippet}
</Dialog>

<style>
  .choices,
  .lists {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(200px, 1fr));
    gap: 10px;
  }

  .lists {
    grid-template-columns: repeat(auto-fit, minmax(min(300px, 100%), 1fr));
    column-gap: 28px;
  }

  label {
    display: grid;
    gap: 3px;
  }

  label span {
    color: var(--soft);
  }

  [role='status'] {
    position: sticky;
    z-index: 1;
    top: -4px;
    padding: 7px 10px;
    border-radius: var(--radius);
    background: var(--bg);
  }

  .asking {
    color: var(--accent);
  }

  .test {
    display: flex;
    align-items: center;
    gap: 5px;
    margin: 12px 0 10px;
    padding: 12px 10px;
    border-radius: var(--radius);
    background: var(--bg);
  }

  .test h3 {
    margin-right: 10px;
    line-height: 17px;
  }
</style>
