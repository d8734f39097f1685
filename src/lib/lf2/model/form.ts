import type { Art, ObjectArt } from '../files/art';
import { ObjectType, type Gameplay, type Header, type ObjectData, type Strength } from '../files/data';
import { compileFrame, emptyFrame, type Frame } from './frame';
import { rulesOf, type IdRules } from './ids';
import { Pose, State } from './names';
import { markThreats } from './threats';

/** One kind of object, compiled for play. */
export interface Form {
  id: number;
  type: ObjectType;
  isCharacter: boolean;
  isWeapon: boolean;
  header: Header;
  strengths: ReadonlyMap<number, Strength>;
  /** By number, with gaps. */
  frames: readonly (Frame | undefined)[];
  /** Frame 0, or a stand-in if the data lacks it. */
  idle: Frame;
  rules: IdRules;
  art: ObjectArt | null;
  /** What its ids mean. Two fighters may come from games that give one id to different things. */
  pack: ReadonlyMap<number, Form>;
}

const WEAPON_TYPES: readonly ObjectType[] = [
  ObjectType.lightWeapon,
  ObjectType.heavyWeapon,
  ObjectType.thrownWeapon,
  ObjectType.drink,
];

/** The game's own frame slots. Filling them all keeps look-ups of the engine's frames inside the array. */
const FRAME_SLOTS = 400;

function compileFrames(data: ObjectData, art: ObjectArt | null): (Frame | undefined)[] {
  const length = Math.max(FRAME_SLOTS, (data.frames.at(-1)?.number ?? 0) + 1);
  const frames = Array<Frame | undefined>(length).fill(undefined);
  data.frames.forEach((source, index) => {
    const frame = compileFrame(source);
    frame.pic = art?.pics[index] ?? frame.pic;
    frames[frame.number] = frame;
  });
  for (const { frame: number, path } of art?.sounds ?? []) {
    if (frames[number]) frames[number].sound = path;
  }
  for (const { frame: number, x, y } of art?.bpoints ?? []) {
    if (frames[number]) frames[number].bpoint = { x, y };
  }
  return frames;
}

function compileForm(data: ObjectData, art: ObjectArt | null, pack: Form['pack']): Form {
  const frames = compileFrames(data, art);
  return {
    id: data.id,
    type: data.type,
    isCharacter: data.type === ObjectType.character,
    isWeapon: WEAPON_TYPES.includes(data.type),
    header: data.header,
    strengths: new Map(data.strengths.map((strength) => [strength.entry, strength])),
    frames,
    idle: frames[Pose.standing] ?? emptyFrame(State.standing, 0),
    rules: rulesOf(data.id),
    art,
    pack,
  };
}

/** The fighter's form. Everything that it can bring into play is in its `pack`. */
export function compileFighter(gameplay: Gameplay, art: Art | null): Form {
  const pack = new Map<number, Form>();
  gameplay.objects.forEach((object, index) => {
    pack.set(object.id, compileForm(object, art?.objects[index] ?? null, pack));
  });
  const fighter = compileForm(gameplay.fighter, art?.fighter ?? null, pack);
  pack.set(fighter.id, fighter);
  markThreats(pack);
  return fighter;
}
