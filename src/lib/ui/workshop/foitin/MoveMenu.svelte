<!-- @component What is done to the open move as a whole. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { isRequired } from '$lib/workshop/edit/foitin/moves';
  import Menu from '../../common/Menu.svelte';
  import { notify, reportingErrors } from '../../common/toasts.svelte';
  import { count } from '../../library/wording';
  import AskDialog, { type Question } from '../AskDialog.svelte';
  import { pickPictures } from '../picking';
  import type { FoitinEditor } from './editor.svelte';

  const { editor }: { editor: FoitinEditor } = $props();

  const BINDING = 'Give it an input on the Fighter tab.';

  let question = $state.raw<Question | null>(null);

  const { name } = $derived(editor.move);
  const disabled = $derived(isRequired(editor.move));

  const asking = (title: string, rest: Omit<Question, 'title' | 'label'>) => ({
    label: `${title}…`,
    run: () => (question = { title, label: 'Name', ...rest }),
  });

  async function replacePictures() {
    const pictures = await pickPictures('.png,.webp', true);
    if (pictures.length === 0) return;
    editor.replacePictures(pictures);
    notify(`${name} has ${count(pictures.length, 'new picture')}. The Fit tab can fit its boxes to them.`);
  }

  function remove() {
    const gone = name;
    editor.removeMove();
    notify(`Deleted ${gone}, with its inputs and the cancels into it. Undo brings it back.`);
  }

  const items = $derived([
    asking('New move', {
      hint: `It starts with idle’s first picture and no hitbox. ${BINDING}`,
      verb: 'Add',
      onanswer: (answer) => editor.addMove(answer),
    }),
    asking('Copy move', {
      hint: `The copy has the data and pictures of “${name}”. ${BINDING}`,
      verb: 'Copy',
      onanswer: (answer) => editor.copyAs(answer),
    }),
    {
      ...asking('Rename move', {
        hint: `Its inputs, and the moves that lead to “${name}”, follow it.`,
        verb: 'Rename',
        first: name,
        onanswer: (answer) => editor.rename(answer),
      }),
      disabled,
    },
    { label: 'Replace pictures…', run: () => reportingErrors(replacePictures) },
    { label: 'Delete move', disabled, run: () => reportingErrors(remove) },
  ]);
</script>

<Menu {items}>Edit moves <ChevronDown /></Menu>

{#if question}<AskDialog {question} onclose={() => (question = null)} />{/if}
