<!-- @component What is done to the open frame as a whole. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import Menu from '../../common/Menu.svelte';
  import { notify } from '../../common/toasts.svelte';
  import { count } from '../../library/wording';
  import AskDialog, { type Question } from '../AskDialog.svelte';
  import type { Lf2Editor } from './editor.svelte';

  const { editor }: { editor: Lf2Editor } = $props();

  const LEADING = 'Lead to it with a next or a hit_ tag.';

  let question = $state.raw<Question | null>(null);

  const { number } = $derived(editor.frame);

  const asking = (title: string, verb: string, hint: string, act: (to: number) => void) => ({
    label: `${title}…`,
    run() {
      const first = String(editor.freeNumber());
      question = {
        title,
        verb,
        hint,
        first,
        label: 'Number',
        onanswer: (answer) => act(Number(answer || NaN)),
      };
    },
  });

  function remove() {
    const gone = number;
    const ways = editor.removeFrame();
    const left = ways > 0 ? `, which is still named in ${count(ways, 'place')}` : '';
    notify(`Deleted frame ${gone}${left}. Undo brings it back.`);
  }

  const items = $derived([
    asking(
      'New frame',
      'Add',
      `It has the picture and body of frame ${number}, and does nothing. ${LEADING}`,
      (to) => editor.addFrame(to),
    ),
    asking('Copy frame', 'Copy', `The copy has everything that frame ${number} has. ${LEADING}`, (to) =>
      editor.copyAs(to),
    ),
    asking(
      'Renumber frame',
      'Renumber',
      `Each next, hit_ tag and grab in this file that leads to frame ${number} follows it. An opoint’s action does not, nor do the numbers that the game itself goes to.`,
      (to) => editor.renumber(to),
    ),
    { label: 'Delete frame', disabled: editor.object.frames.length === 1, run: remove },
  ]);
</script>

<Menu {items}>Edit frames <ChevronDown /></Menu>

{#if question}<AskDialog {question} onclose={() => (question = null)} />{/if}
