<!-- @component Dresses the puppet, and draws a whole fighter from it. -->
<script lang="ts">
  import { Job } from '$lib/browser/pipeline/job.svelte';
  import type { Files } from '$lib/workshop/edit/files';
  import {
    BUILD_NAMES,
    DEFAULT_COLOR,
    EXTRAS,
    LONGEST_NAME,
    SLOTS,
    spellGear,
    type BuildName,
    type GearName,
  } from '$lib/workshop/pipeline/design';
  import type { Still } from '$lib/workshop/pipeline/stills';
  import Field from '../../common/Field.svelte';
  import Select from '../../common/Select.svelte';
  import MakerDialog from './MakerDialog.svelte';
  import { capitalised, namesOf, optionsOf } from './naming';
  import Preview from './Preview.svelte';

  const { oncreate, onclose }: { oncreate(files: Files): Promise<void>; onclose(): void } = $props();

  const SAMPLES = optionsOf(['idle', 'jab', 'kick', 'sweep', 'palm']);
  const NOTHING = { value: '', label: 'None' } as const;

  let name = $state('ROOKIE');
  let color = $state(DEFAULT_COLOR);
  let build = $state<BuildName>(BUILD_NAMES[0]);
  let extras = $state<GearName[]>([]);
  let sample = $state(SAMPLES[0].value);
  const slots = $state<(GearName | '')[]>(SLOTS.map(({ choices }) => choices[0]));

  const looks = $derived({ color, build, gear: [...slots.filter((gear) => gear !== ''), ...extras] });
  const labelOf = (gear: GearName) => capitalised(spellGear(gear, ' '));

  const drawing = new Job<Files>();
  const sketching = new Job<Still[]>();
  sketching.follow(() => {
    const [design, move] = [{ ...namesOf(''), ...looks }, sample];
    return (pipeline) => pipeline.previewDesign(design, move);
  });

  const make = () =>
    drawing.run((pipeline, onProgress) => pipeline.draw({ ...namesOf(name), ...looks }, onProgress));
</script>

<MakerDialog
  title="New fighter"
  job={drawing}
  doing="Drawing"
  isReady={name.trim() !== ''}
  {make}
  {oncreate}
  {onclose}
>
  <Field label="Name"><input bind:value={name} maxlength={LONGEST_NAME} required /></Field>
  <Field label="Colour"><input type="color" bind:value={color} /></Field>
  <Field label="Build">
    <Select value={build} options={optionsOf(BUILD_NAMES)} onchange={(value) => (build = value)} />
  </Field>
  {#each SLOTS as { label, choices }, index (label)}
    <Field {label}>
      <Select
        value={slots[index]}
        options={[...choices.map((value) => ({ value, label: labelOf(value) })), NOTHING]}
        onchange={(value) => (slots[index] = value)}
      />
    </Field>
  {/each}
  <div class="extras" role="group" aria-label="Extra gear">
    {#each EXTRAS as gear (gear)}
      <label><input type="checkbox" value={gear} bind:group={extras} />{labelOf(gear)}</label>
    {/each}
  </div>

  {#snippet preview()}
    <Preview
      stills={sketching.result}
      label="The fighter's {sample}"
      boxes={false}
      empty={sketching.error || undefined}
    />
    <Field label="Show">
      <Select value={sample} options={SAMPLES} onchange={(value) => (sample = value)} />
    </Field>
    <p class="muted">
      It comes with normals, throws, dashes, two special moves and a super, all yours to change.
    </p>
  {/snippet}
</MakerDialog>

<style>
  input[type='color'] {
    width: 100%;
    padding: 2px;
  }

  .extras {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(105px, 1fr));
    margin-top: 4px;
  }

  .extras label {
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: 26px;
    cursor: pointer;
  }
</style>
