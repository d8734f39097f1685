import { NEUTRAL } from '../../game/input';
import { bothPlayers } from '../../game/player';
import { isCharged } from '../../lab/combo/approaches';
import type { Take } from '../../lab/take';
import { uncharged, type Bout } from './bout';
import { record, type Recording } from './ending';
import type { Combo } from './question';
import { achieves, enter, type Tally } from './replay';
import type { Attack } from './step';
import { difficultyOf, shifted } from './windows';
import { joinPhrases, phrasesOf } from './writing';

/** The combo without what the search holds just in case: a charge or a reserve that nothing uses, and the wait for it. */
export function tidied(bout: Bout, attacks: readonly Attack[], tally: Tally): readonly Attack[] {
  const lastCharged = attacks.findLastIndex(({ action }) => isCharged(action));
  const plain = attacks.map((attack, index) =>
    index > lastCharged ? { ...attack, words: attack.words.map(uncharged), rest: NEUTRAL } : attack,
  );
  const [first, ...later] = plain;
  const prompt = [
    { ...first, words: first.words.slice(first.words.findIndex((word) => word !== NEUTRAL)) },
    ...later,
  ];
  const tidier = bout.isOpening ? [prompt, plain] : [plain];
  const works = (candidate: readonly Attack[]): boolean => achieves(bout, bout.start(), candidate, tally);
  let tidy = tidier.find(works) ?? attacks;
  for (const [index, attack] of tidy.entries()) {
    const sooner = attack.slack > 0 && shifted(attack, -attack.slack);
    if (sooner && works(tidy.with(index, sooner))) tidy = tidy.with(index, sooner);
  }
  return tidy;
}

/** For each attack, whether the next one interrupts it with hits still to come. */
function findCuts(bout: Bout, attacks: readonly Attack[], { hits }: Recording): boolean[] {
  const cursor = bout.start();
  return attacks.map((attack, index) => {
    enter(bout, cursor, [attack]);
    const next = attacks.at(index + 1);
    if (!next?.cancels) return false;
    const isOwn = ({ contact }: Recording['hits'][number]): boolean =>
      contact.move === attack.action.move && !contact.projectile;
    const interrupted = cursor.tick + next.words.length;
    const isLanding = hits.some((hit) => isOwn(hit) && hit.tick > cursor.tick && hit.tick < interrupted);
    return (
      isLanding &&
      record(bout, cursor, []).hits.some((hit) => isOwn(hit) && cursor.tick + hit.tick >= interrupted)
    );
  });
}

function takeOf({ origin, player }: Bout, { inputs }: Recording): Take {
  const { take, tick } = origin;
  const tracks = bothPlayers((side) => {
    const track = new Uint16Array(tick + inputs.length);
    track.set(take.tracks[side].subarray(0, tick));
    track.set(
      inputs.map(([mine, theirs]) => (side === player ? mine : theirs)),
      tick,
    );
    return track;
  });
  return { setup: take.setup, tracks };
}

/** Plays a combo from the origin, and reports what happened. Its last `lap` attacks can be repeated for ever. */
export function prove(bout: Bout, attacks: readonly Attack[], windows: number[], lap: number): Combo {
  const recording = record(
    bout,
    bout.start(),
    attacks.flatMap(({ words }) => words),
  );
  const { hits, carry, advantage, knockdown } = recording;
  const phrases = phrasesOf(attacks, hits, findCuts(bout, attacks, recording));
  const write = (part: typeof phrases): string => joinPhrases(part.filter((phrase) => phrase !== null));
  const isCounter = hits[0].contact.detail === 'counter';
  return {
    notation: (isCounter ? 'CH ' : '') + write(phrases),
    damage: hits.reduce((sum, { contact }) => sum + contact.damage, 0),
    hits: hits.length,
    windows,
    difficulty: Number(difficultyOf(windows).toFixed(1)),
    carry,
    advantage,
    knockdown,
    loop: lap > 0 ? write(phrases.slice(-lap)) : null,
    take: takeOf(bout, recording),
  };
}
