import type { Character } from '../../game/character';
import { InputError } from '../../game/problem';
import { dummySchema, ESCAPES, GUARDS, IDLE_DUMMY, LONGEST_DELAY, TRIGGERS } from '../../lab/dummy/settings';
import type { DummySettings, Reply, Trigger } from '../../lab/dummy/settings';
import { parseNotation } from '../../lab/notation';
import { weightSchema } from '../../lab/slot';
import type { Field } from './field';
import { readText, readToggle, readWhole } from './values';

const namesOf = <Name extends string>(labels: Record<Name, string>): Name[] => Object.keys(labels) as Name[];

function readNotation(field: Field, character: Character): string {
  const notation = readText(field, 'a move or combo in quotes, such as "5P"');
  try {
    if (notation) parseNotation(notation, character);
    return notation;
  } catch (error) {
    throw error instanceof InputError ? field.error(error.message) : error;
  }
}

function readReply(field: Field, character: Character): Reply {
  if (field.type !== 'object') return { notation: readNotation(field, character), weight: 1, delay: 0 };
  field.allow(['notation', 'weight', 'delay']);
  const delay = field.get('delay');
  return {
    notation: readNotation(field.require('notation', '"5P"'), character),
    weight: field.get('weight')?.read(weightSchema, 'a whole number from 0 to 100') ?? 1,
    delay: delay ? readWhole(delay, 0, LONGEST_DELAY) : 0,
  };
}

function readReversals(field: Field, character: Character): DummySettings['reversals'] {
  field.allow(namesOf(TRIGGERS));
  function replies(trigger: Trigger): Reply[] {
    const given = field.get(trigger);
    if (!given) return [];
    return (given.type === 'array' ? given.items('a list') : [given]).map((reply) =>
      readReply(reply, character),
    );
  }
  return { block: replies('block'), hit: replies('hit'), wakeup: replies('wakeup') };
}

function readTech(field: Field): DummySettings['escape'] {
  if (field.type === 'boolean') return readToggle(field) ? 'on' : 'off';
  return field.choose(namesOf(ESCAPES));
}

export function readDummy(field: Field, character: Character): DummySettings {
  field.allow(['guard', 'stance', 'tech', 'reversal']);
  const [tech, reversal] = [field.get('tech'), field.get('reversal')];
  const settings = {
    ...IDLE_DUMMY,
    stance: field.get('stance')?.choose(character.ruleset.stances.map(({ id }) => id)) ?? IDLE_DUMMY.stance,
    guard: field.get('guard')?.choose(namesOf(GUARDS)) ?? IDLE_DUMMY.guard,
    escape: tech ? readTech(tech) : IDLE_DUMMY.escape,
    reversals: reversal ? readReversals(reversal, character) : IDLE_DUMMY.reversals,
  };
  if (dummySchema.safeParse(settings).success) return settings;
  throw field.error('its reversals are too many or too long');
}

/** Leaves out what is at its default, and slots, which scenarios do not have. */
export function writeDummy({ guard, stance, escape, reversals }: DummySettings): object {
  const reversal = namesOf(TRIGGERS).flatMap((trigger) => {
    const typed = reversals[trigger].filter((reply) => 'notation' in reply);
    if (typed.length === 0) return [];
    const isPlain = typed.length === 1 && typed[0].weight > 0 && typed[0].delay === 0;
    return [[trigger, isPlain ? typed[0].notation : typed]];
  });
  return {
    guard,
    ...(stance !== IDLE_DUMMY.stance && { stance }),
    ...(escape !== IDLE_DUMMY.escape && { tech: escape }),
    ...(reversal.length > 0 && { reversal: Object.fromEntries(reversal) }),
  };
}
