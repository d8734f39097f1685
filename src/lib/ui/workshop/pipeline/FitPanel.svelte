<!-- @component Boxes from the silhouettes of a draft's frames. -->
<script lang="ts">
  import type { Draft } from '$lib/browser/drafts';
  import Field from '../../common/Field.svelte';
  import Select from '../../common/Select.svelte';
  import { optionsOf } from './naming';
  import ReworkPanel from './ReworkPanel.svelte';

  const { draft, move }: { draft: Draft; move: string | null } = $props();

  const KINDS = optionsOf(['hurtboxes', 'hitboxes']);
  const ABOUT = {
    hurtboxes: "Head, torso, legs and any limb that sticks out, from each frame's silhouette.",
    hitboxes: 'A box around whatever sticks out past the idle pose, on the active ticks.',
  };

  let kind = $state(KINDS[0].value);
</script>

<ReworkPanel {draft} {move} request={{ kind }}>
  <Field label="Boxes to fit">
    <Select value={kind} options={KINDS} onchange={(value) => (kind = value)} />
  </Field>
  <p class="muted">{ABOUT[kind]}</p>
</ReworkPanel>
