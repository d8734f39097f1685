import { goto } from '$app/navigation';
import { resolve } from '$app/paths';

export const openDraft = (id: string, replaceState = false): Promise<void> =>
  goto(resolve(`/workshop/?draft=${encodeURIComponent(id)}`), { replaceState });
