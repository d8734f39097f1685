import { tick } from 'svelte';

const STOPS = 'button:enabled, input:enabled, select:enabled, summary, [tabindex="0"]';

/** Wraps a handler that removes the focused control, so that the focus goes to the nearest one before it. */
export const keepingFocus =
  (remove: () => void) =>
  async ({ target }: Event): Promise<void> => {
    const stops = [...document.querySelectorAll<HTMLElement>(STOPS)];
    const earlier = stops.slice(0, stops.indexOf(target as HTMLElement));
    remove();
    await tick();
    if (document.activeElement !== document.body) return;
    earlier.findLast((stop) => stop.checkVisibility())?.focus();
  };
