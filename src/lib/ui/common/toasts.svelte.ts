import { InputError } from '$lib/game/problem';

export interface Toast {
  message: string;
  /** An error stays until it is dismissed. */
  isError?: boolean;
  /** Until it is dismissed, though it is no error. */
  stays?: boolean;
  action?: { label: string; run: () => void };
}

const SHOWN_MS = 4000;
const SHOWN_WITH_ACTION_MS = 15_000;
const MOST_SHOWN = 4;

class Toasts {
  shown = $state.raw<readonly Toast[]>([]);

  show(toast: Toast): void {
    const others = this.shown.filter(({ message, action }) => action || message !== toast.message);
    this.shown = [...others, toast].slice(-MOST_SHOWN);
    if (toast.isError || toast.stays) return;
    setTimeout(() => this.dismiss(toast), toast.action ? SHOWN_WITH_ACTION_MS : SHOWN_MS);
  }

  dismiss(toast: Toast): void {
    this.shown = this.shown.filter((other) => other !== toast);
  }
}

export const toasts = new Toasts();

export const notify = (message: string): void => toasts.show({ message });

export const offerUndo = (message: string, undo: () => void): void =>
  toasts.show({ message, action: { label: 'Undo', run: undo } });

/** Runs the work and shows the message of an `InputError`. Any other error is a bug, and is thrown on. */
export async function reportingErrors<T>(work: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    toasts.show({ message: error.message, isError: true });
    return undefined;
  }
}
