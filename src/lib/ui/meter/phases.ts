import type { Phase } from '$lib/game/ruleset';

export interface PhaseStyle {
  label: string;
  color: string;
  /** Tells the phase apart without its colour: a path that starts from the middle of the mark. */
  glyph: string;
}

export const PHASE_STYLES: Record<Phase, PhaseStyle> = {
  free: { label: 'free', color: '#1a1e28', glyph: '' },
  startup: { label: 'startup', color: 'var(--startup)', glyph: '' },
  active: { label: 'active', color: 'var(--active)', glyph: 'm0-3l2.5 3l-2.5 3l-2.5-3zv6' },
  recovery: { label: 'recovery', color: 'var(--recovery)', glyph: 'm-2-2.5l4 5' },
  hitstun: { label: 'hitstun', color: 'var(--stun)', glyph: 'm-.6-.6h1.2v1.2h-1.2z' },
  blockstun: { label: 'blockstun', color: '#dcae3a', glyph: 'm-2.5-1.5h5m-5 3h5' },
  'guard-broken': { label: 'guard broken', color: '#ff9a52', glyph: 'm-2-2l4 4m0-4l-4 4' },
  grabbed: { label: 'grabbed', color: '#c792f5', glyph: 'm-2-2h4v4h-4z' },
  knockdown: { label: 'knockdown', color: '#b8935a', glyph: 'm-2.5-1.5l2.5 3l2.5-3' },
  movement: { label: 'movement', color: '#7fc4dd', glyph: 'm-1.5-2.5l3 2.5l-3 2.5' },
};
