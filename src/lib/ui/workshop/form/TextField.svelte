<!-- @component A number, a text or a list, applied as it is typed. What cannot be a value changes nothing. -->
<script lang="ts">
  import type { Gesture } from '$lib/browser/drafts';
  import { InputError, type Problem } from '$lib/game/problem';
  import { parseTyped, showTyped, type Schema } from '$lib/workshop/edit/schema';
  import Row from './Row.svelte';

  interface Props {
    label: string;
    schema: Schema;
    value: unknown;
    isRequired?: boolean;
    /** With the label above, for a grid of small fields. */
    isCompact?: boolean;
    problems?: Problem[];
    /** May throw `InputError` to refuse the value. */
    onedit: (value: unknown, gesture: Gesture) => void;
  }

  const { label, schema, value, isRequired, isCompact, problems, onedit }: Props = $props();

  const STEPS = new Map([
    ['ArrowUp', 1],
    ['ArrowDown', -1],
  ]);

  let visit: { gesture: Gesture; first: unknown } | undefined;
  let typed = $state.raw<{ text: string; fault?: string; makes: string } | null>(null);

  /** An undo or a drag that changes the value takes the field back from the typist. */
  const own = $derived(typed?.makes === showTyped(value) ? typed : null);

  function apply(text: string, gesture: Gesture): string | undefined {
    const result = parseTyped(schema, text);
    if ('fault' in result) return result.fault;
    if (result.value === undefined && isRequired) return 'This needs a value.';
    try {
      onedit(result.value, gesture);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return error.message;
    }
  }

  function type(text: string) {
    if (!own || !visit) visit = { gesture: Symbol(), first: value };
    const fault = apply(text, visit.gesture);
    if (fault) onedit(visit.first, visit.gesture);
    typed = { text, fault, makes: showTyped(value) };
  }

  function stepByKey(event: KeyboardEvent) {
    if (!STEPS.has(event.key) || !['integer', 'number'].includes(schema.type!)) return;
    event.preventDefault();
    type(String(Number((Number(value ?? 0) + STEPS.get(event.key)!).toFixed(6))));
  }
</script>

<Row {label} help={schema.description} {isCompact} {problems} fault={own?.fault}>
  {#snippet children(attributes)}
    <input
      {...attributes}
      class="mono"
      autocomplete="off"
      spellcheck="false"
      placeholder="–"
      value={own?.text ?? showTyped(value)}
      oninput={({ currentTarget }) => type(currentTarget.value)}
      onkeydown={stepByKey}
      onblur={() => (typed = null)}
    />
  {/snippet}
</Row>
