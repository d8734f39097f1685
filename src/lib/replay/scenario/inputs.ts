import type { Character } from '../../game/character';
import { keysOf, NEUTRAL, type Input } from '../../game/input';
import { fromRuns, inputOf, toRuns, type Run, type Track } from '../../lab/take';
import { suggestion, type Field } from './field';
import { readText, readWhole } from './values';

const RUN = '[ticks, "keys held"], such as [2, "down right"]';

function readKeys(field: Field, { buttons, data }: Character): Input {
  const keys = keysOf(buttons);
  const words = readText(field, 'keys in quotes, such as "down right"').split(/[\s,+]+/);
  return words.filter(Boolean).reduce((input, word) => {
    const key = keys.find(({ name }) => name.toLowerCase() === word.toLowerCase());
    if (key) return input | key.bit;
    const names = keys.map(({ name }) => name);
    throw field.error(`${data.name} has no key "${word}"; ${suggestion(word, names)}`);
  }, NEUTRAL);
}

export function readInputs(field: Field | undefined, character: Character, length: number): Track {
  const runs = (field?.items(`a list of ${RUN}`) ?? []).map((run): Run => {
    const [ticks, keys, extra] = run.items(RUN);
    if (!keys || extra) throw run.expected(RUN);
    return [readWhole(ticks, 0), readKeys(keys, character)];
  });
  return fromRuns(runs, length);
}

export function writeInputs(track: Track, { buttons }: Character): [ticks: number, keys: string][] {
  const keys = keysOf(buttons);
  const runs = toRuns(track.map(inputOf));
  if (runs.at(-1)?.[1] === NEUTRAL) runs.pop();
  const namesIn = (input: Input): string[] => keys.filter(({ bit }) => input & bit).map(({ name }) => name);
  return runs.map(([ticks, input]) => [ticks, namesIn(input).join(' ')]);
}
