import { distancesFor, meterField, originAt, RANKINGS, type Ranking } from '$lib/analysis/search';
import { Run, toPlain } from '$lib/browser/analysis';
import type { Character } from '$lib/game/character';
import type { Pair } from '$lib/game/player';

export const WIDEST_WINDOW = 20;
export const MOST_HITS = 99;
const COUNT = 30;

/** What the page has been asked. It lives in the address, so that a search can be linked to and come back to. */
export interface Query {
  rank: Ranking;
  /** A move's notation; empty for any. */
  starter: string;
  corner: boolean;
  distance: number;
  meter: number;
  counter: boolean;
  escapes: boolean;
  window: number;
  /** 0 for any number. */
  hits: number;
}

export const startersOf = ({ actions }: Character): Character['actions'] =>
  actions.filter(({ kind }) => kind !== 'movement');

/** Whatever is absent or does not fit these characters takes its usual value. */
export function readQuery(params: URLSearchParams, characters: Pair<Character>): Query {
  function whole(name: keyof Query, absent: number, least: number, most: number): number {
    const value = Number.parseInt(params.get(name) ?? '');
    return value >= least && value <= most ? value : absent;
  }
  const isOn = (name: keyof Query): boolean => params.get(name) === 'true';
  const { least, most } = distancesFor(characters);
  const meter = meterField(characters[0]);
  return {
    rank: RANKINGS.find((rank) => rank === params.get('rank')) ?? 'damage',
    starter:
      startersOf(characters[0]).find(({ notation }) => notation === params.get('starter'))?.notation ?? '',
    corner: isOn('corner'),
    distance: whole('distance', least, least, most),
    meter: meter ? whole('meter', meter.absent, 0, meter.max) : 0,
    counter: isOn('counter'),
    escapes: isOn('escapes'),
    window: whole('window', 1, 1, WIDEST_WINDOW),
    hits: whole('hits', 0, 0, MOST_HITS),
  };
}

export function startSearch(characters: Pair<Character>, query: Query, seconds: number): Run<'combos'> {
  const { actions } = characters[0];
  const starter = actions.filter(({ notation }) => notation === query.starter).slice(0, 1);
  const { take, tick, player } = originAt(characters, query, starter);
  const constraints = {
    rank: query.rank,
    count: COUNT,
    starter: starter.map((action) => actions.indexOf(action)),
    minWindow: query.window,
    maxHits: query.hits || Infinity,
    escapes: query.escapes,
  };
  return new Run('combos', characters, { take: toPlain(take), tick, player, constraints }, seconds);
}
