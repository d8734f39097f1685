import type { Phase } from '$lib/game/ruleset';

export interface PhaseStyle {
  label: string;
  color: string;
  /** Tells the phase apart without its colour: lines through points (x, y, x, y…) around the middle of the mark. */
  glyph: number[][];
}

export const PHASE_STYLES: Record<Phase, PhaseStyle> = {
  free: { label: 'free', color: '#1a1e28', glyph: [] },
  startup: { label: 'startup', color: 'var(--startup)', glyph: [] },
  active: { label: 'active', color: 'var(--active)', glyph: [[0, 3, -2.5, 0, 0, -3, 2.5, 0, 0, 3, 0, -3]] },
  recovery: { label: 'recovery', color: 'var(--recovery)', glyph: [[-2, -2.5, 2, 2.5]] },
  hitstun: { label: 'hitstun', color: 'var(--stun)', glyph: [[-1, -0.5, 1, -0.5, 1, 0.5, -1, 0.5]] },
  blockstun: {
    label: 'blockstun',
    color: '#dcae3a',
    glyph: [
      [-2.5, -1.5, 2.5, -1.5],
      [-2.5, 1.5, 2.5, 1.5],
    ],
  },
  'guard-broken': {
    label: 'guard broken',
    color: '#ff9a52',
    glyph: [
      [-2, -2, 2, 2],
      [2, -2, -2, 2],
    ],
  },
  grabbed: { label: 'grabbed', color: '#c792f5', glyph: [[-2, -2, 2, -2, 2, 2, -2, 2, -2, -2]] },
  knockdown: { label: 'knockdown', color: '#b8935a', glyph: [[-2.5, -1.5, 0, 1.5, 2.5, -1.5]] },
  movement: { label: 'movement', color: '#7fc4dd', glyph: [[-1.5, -2.5, 1.5, 0, -1.5, 2.5]] },
};
