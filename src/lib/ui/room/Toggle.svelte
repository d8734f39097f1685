<!-- @component A checkbox for one of the room's switches. -->
<script lang="ts">
  import Field from '../common/Field.svelte';
  import type { Switch, Switches } from './switches.svelte';

  const { switches, name, label }: { switches: Switches; name: Switch; label: string } = $props();
</script>

<Field {label}>
  <input type="checkbox" bind:checked={() => switches.isOn(name), (isOn) => switches.set(name, isOn)} />
</Field>
