import type { Character } from '../../game/character';
import { keysOf, NEUTRAL, type Input } from '../../game/input';
import { fromRuns, inputOf, toRuns, type Run, type Track } from '../../lab/take';
import { clipped, suggestion, type Field } from './field';
import { readText, readWhole } from './values';

const RUN = '[ticks, "keys held"], such as [2, "down right"]';

function readKeys(field: Field, text: string, { buttons, data }: Character): Input {
  const keys = keysOf(buttons);
  return (text.match(/[^\s,+]+/g) ?? []).reduce((input, word) => {
    const key = keys.find(({ name }) => name.toLowerCase() === word.toLowerCase());
    if (key) return input | key.bit;
    const names = keys.map(({ name }) => name);
    throw field.error(`${data.name} has no key "${clipped(word)}"; ${suggestion(word, names)}`);
  }, NEUTRAL);
}

export function readInputs(field: Field | undefined, character: Character, length: number): Track {
  // Hours of runs hold only a few different texts.
  const inputs = new Map<string, Input>();
  const runs = (field?.items(`a list of ${RUN}`) ?? []).map((run): Run => {
    const [ticks, keys, extra] = run.items(RUN);
    if (!keys || extra) throw run.expected(RUN);
    const count = readWhole(ticks, 0);
    const text = readText(keys, 'keys in quotes, such as "down right"');
    if (!inputs.has(text)) inputs.set(text, readKeys(keys, text, character));
    return [count, inputs.get(text)!];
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
