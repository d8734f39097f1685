import { signed } from '../../lab/advantage';
import type { Combo } from './question';

/** `KD +46`, `-2`, or `KO`. */
export function describeEnding({ advantage, knockdown }: Pick<Combo, 'advantage' | 'knockdown'>): string {
  if (advantage === null) return 'KO';
  return `${knockdown ? 'KD ' : ''}${signed(advantage)}`;
}

export const describeWindows = ({ windows }: Pick<Combo, 'windows'>): string => windows.join(' ') || '–';
