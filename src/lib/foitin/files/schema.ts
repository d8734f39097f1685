import * as z from 'zod/mini';
import { LIMITS } from '../../game/limits';
import * as value from '../values';

/* The two files as authors write them. Unknown fields are allowed. The descriptions are what editors show. */

const required = <T extends z.ZodMiniType>(schema: T, help: string): T => schema.check(z.describe(help));

const optional = <T extends z.ZodMiniType>(schema: T, help: string): z.ZodMiniOptional<T> =>
  z.optional(schema).check(z.describe(help));

const byTicks = <T extends z.ZodMiniType>(entry: T): z.ZodMiniRecord<z.ZodMiniString<string>, T> =>
  z.record(z.string(), entry);

const $schema = optional(z.string(), 'Where an editor finds this schema.');

const commandMove = z.looseObject({
  motion: required(value.motion, 'Numpad directions in order: [2, 3, 6] is a quarter circle forward.'),
  button: required(value.name, 'A button, or a chord such as "P+K".'),
  move: required(value.name, 'The name of a folder in moves/.'),
  charge: optional(value.chargeTicks, 'Ticks for which the first direction must be held.'),
  window: optional(value.motionWindow, 'Ticks that the motion and its button must fit in. 14 if absent.'),
  air: optional(z.boolean(), 'Whether it is done in a jump instead of on the ground.'),
});

const wardrobe = z.looseObject({
  states: required(
    z.array(value.name).check(z.minLength(1), z.maxLength(value.MOST_LOOKS)),
    'Looks in the order that they are lost. "base" is frames/; any other is frames@NAME/.',
  ),
  tear_below_hp: optional(value.share, 'The share of full health below which the last look is forced.'),
  hp_bands: optional(z.boolean(), 'Whether the looks split health into equal bands.'),
});

const clips = z.looseObject(
  Object.fromEntries(
    value.OPTIONAL_CLIPS.map((clip) => [
      clip,
      optional(value.name, `A folder in moves/. "${value.STAND_INS[clip]}" plays if absent.`),
    ]),
  ) as Record<value.OptionalClip, z.ZodMiniOptional<typeof value.name>>,
);

export const manifestSchema = z.looseObject({
  $schema,
  id: optional(value.name, "What scenarios and commands call the character. The folder's name if absent."),
  name: optional(value.name, 'The name on screen.'),
  color: optional(z.string(), 'The colour of its health bar and mannequin, as "#rrggbb".'),
  health: required(value.health, 'Full health.'),
  walk_speed: required(value.walkSpeed, 'Pixels a tick, walking forward.'),
  back_speed: required(value.walkSpeed, 'Pixels a tick, walking back.'),
  jump_velocity: required(value.jumpVelocity, 'Pixels a tick at take-off. Up is negative.'),
  normals: optional(z.record(z.string(), value.name), 'Moves by input: "P", "6P", "2K", "j.K", "P+K".'),
  command_moves: optional(
    z.array(commandMove).check(z.maxLength(LIMITS.moves)),
    'Moves with a motion. They are checked before normals.',
  ),
  wardrobe: optional(wardrobe, 'Looks that change with damage.'),
  dashes: optional(
    z.looseObject({
      forward: optional(value.name, 'The move for 66.'),
      back: optional(value.name, 'The move for 44.'),
    }),
    'Moves for a double tap.',
  ),
  scaling: optional(value.scaling, 'Percent of damage for each hit of a combo. The last entry repeats.'),
  gravity: optional(value.gravity, 'Pixels a tick, squared. 0.6 if absent.'),
  pushbox: optional(value.pushbox, 'The width of the body in pixels. 60 if absent.'),
  jump_speed: optional(value.walkSpeed, 'Pixels a tick across, in a jump. The walking speeds if absent.'),
  pre_jump: optional(value.ticks, 'Ticks on the ground before a jump takes off.'),
  landing: optional(value.ticks, 'Ticks of recovery after a jump lands.'),
  meter: optional(
    z.looseObject({
      max: required(value.health, 'The most meter that can be held.'),
      bars: optional(value.meterBars, 'How many parts the gauge is drawn in.'),
    }),
    'The super meter.',
  ),
  clips: optional(clips, 'Moves to play in situations that the required ones would otherwise cover.'),
});

/** What a move says about its hit, and what each entry of `hits` may say differently. */
const hitFields = {
  damage: optional(value.points, 'Health taken on hit.'),
  hitstun: optional(value.ticks, 'Ticks of stun after the tick of a hit.'),
  blockstun: optional(value.ticks, 'Ticks of stun after the tick of a block.'),
  pushback: optional(value.speed, 'Pixels that the defender slides on the next tick; 1 less on each after.'),
  knockdown: optional(z.boolean(), 'Whether a hit knocks down.'),
  tears: optional(z.boolean(), "Whether a hit moves the defender's wardrobe on by one look."),
  guard: optional(z.enum(value.GUARDS), 'How it is blocked: low crouching, high standing, mid either way.'),
  hitstop: optional(value.ticks, 'Ticks for which the game freezes on contact.'),
  chip: optional(value.points, 'Health taken on block.'),
  meter_gain: optional(value.points, 'Meter that the attacker gains on hit; half of it on block.'),
  counter_hit: optional(
    z.looseObject({
      damage: optional(value.points, 'Extra damage.'),
      hitstun: optional(value.ticks, 'Extra ticks of stun.'),
    }),
    "What a hit adds when it lands in the startup or active ticks of the defender's attack.",
  ),
  launch: optional(
    z.looseObject({
      velocity: required(value.velocity, '[away, vertical] in pixels a tick. Up is negative.'),
      juggle_limit: optional(value.juggleLimit, 'How many more hits can land before the floor. 1 if absent.'),
    }),
    'Sends the defender into the air, to land in a knockdown.',
  ),
};

const hit = z.looseObject({
  active: required(z.tuple([value.tick, value.tick]), 'The first and last tick of this hit.'),
  ...hitFields,
});

const projectile = z.looseObject({
  tick: required(value.tick, 'The tick on which it appears.'),
  move: required(value.name, 'The folder in moves/ that has its frames, hitboxes and hit.'),
  velocity: required(value.velocity, '[forward, vertical] in pixels a tick.'),
  offset: optional(value.offset, "Where its pivot starts, from the fighter's."),
  lifetime: optional(value.tick, "Ticks until it vanishes. Its move's total if absent."),
  hits: optional(value.hitCount, 'How many times it can hit. 1 if absent.'),
  interval: optional(value.tick, 'Ticks from one of its hits to the next. 4 if absent.'),
});

const grab = z.looseObject({
  tech_window: optional(value.ticks, 'Ticks after the grab in which it can be escaped. None if absent.'),
  release: optional(value.ticks, 'Ticks from the grab to the damage. The tech window if absent.'),
  move: optional(value.name, 'The folder in moves/ that the thrower plays after the grab.'),
  swap_sides: optional(z.boolean(), 'Whether the fighters change places on release.'),
});

export const moveSchema = z.looseObject({
  $schema,
  name: optional(z.string(), "For people to read. The folder's name is what the manifest binds."),
  total: required(value.tick, 'How many ticks the move lasts.'),
  loop: optional(z.boolean(), 'Whether a clip starts again after its last tick.'),
  startup: optional(value.ticks, 'Ticks before the first that can hit. Only checked against "active".'),
  active: optional(z.array(value.ticks).check(z.maxLength(2)), 'The first and last tick that can hit.'),
  ...hitFields,
  cancels: optional(z.array(value.name), 'The moves that may interrupt this one after contact.'),
  root_motion: optional(value.path, 'Pixels forward on each tick, from tick 1.'),
  hurtboxes: optional(
    z.looseObject({
      default: optional(value.rects, '[x, y, w, h] boxes for the ticks that "frames" does not list.'),
      frames: optional(byTicks(value.rects), '[x, y, w, h] boxes by tick or range: "6" or "6-8".'),
    }),
    "Where the fighter can be hit. Idle's if absent.",
  ),
  hitboxes: optional(byTicks(value.rects), '[x, y, w, h] boxes by tick or range: "6" or "6-8".'),
  cancel_window: optional(value.ticks, 'Ticks after the last active one that allow a cancel. 4 if absent.'),
  invuln: optional(byTicks(z.array(z.enum(value.ATTACK_KINDS))), 'What passes through, by tick or range.'),
  hits: optional(z.array(hit).check(z.maxLength(value.MOST_HITS)), 'The hits of a multi-hit move, in order.'),
  projectile: optional(projectile, 'Something that the move lets loose.'),
  throw: optional(grab, 'Makes the hitboxes grab.'),
  meter_cost: optional(value.points, 'Meter that the move needs and spends.'),
  root_motion_y: optional(value.path, 'Pixels down on each tick, from tick 1. Up is negative.'),
  landing_recovery: optional(value.ticks, 'Ticks of recovery after the move has come back to the ground.'),
});

export type ManifestFile = z.infer<typeof manifestSchema>;
export type MoveFile = z.infer<typeof moveSchema>;
