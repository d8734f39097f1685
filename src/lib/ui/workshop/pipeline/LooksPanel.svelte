<!-- @component Wardrobe looks, drawn from a draft's frames. -->
<script lang="ts">
  import type { Draft } from '$lib/browser/drafts';
  import { STYLE_NAMES, type StyleName } from '$lib/workshop/pipeline/styles';
  import Field from '../../common/Field.svelte';
  import Select from '../../common/Select.svelte';
  import { optionsOf } from './naming';
  import ReworkPanel from './ReworkPanel.svelte';

  const { draft, move }: { draft: Draft; move: string | null } = $props();

  let style = $state<StyleName>(STYLE_NAMES[0]);
</script>

<ReworkPanel {draft} {move} request={{ style }}>
  <Field label="Look to draw">
    <Select value={style} options={optionsOf(STYLE_NAMES)} onchange={(value) => (style = value)} />
  </Field>
  <p class="muted">It is added to the end of the wardrobe, and shows as the fighter takes damage.</p>
</ReworkPanel>
