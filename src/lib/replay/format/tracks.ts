import { BUTTONS, DIRECTIONS } from '../../game/input';
import { LIMITS, longestTake } from '../../game/limits';
import { bothPlayers, type Pair } from '../../game/player';
import { InputError } from '../../game/problem';
import { BY_DUMMY, toRuns, type Track } from '../../lab/take';
import { ByteReader, ByteWriter, damaged } from './bytes';

/*
 * A track is a palette of its words, commonest first, and then its runs. A run is one byte: the word's place in the
 * palette and the ticks, four bits each. Where either does not fit, its bits are all set and a varint gives the rest.
 */

const NIBBLE = 16;
const MORE = NIBBLE - 1;
const HIGHEST_WORD = BY_DUMMY | BUTTONS | DIRECTIONS;

function writeTrack(writer: ByteWriter, track: Track): void {
  const runs = toRuns(track);
  const uses = new Map<number, number>();
  for (const [, word] of runs) uses.set(word, (uses.get(word) ?? 0) + 1);
  const palette = [...uses].sort(([, a], [, b]) => b - a).map(([word]) => word);
  const places = new Map(palette.map((word, place) => [word, place]));

  writer.varint(palette.length);
  for (const word of palette) writer.varint(word);
  for (const [ticks, word] of runs) {
    const [place, extra] = [places.get(word)!, ticks - 1];
    writer.byte(Math.min(place, MORE) * NIBBLE + Math.min(extra, MORE));
    if (place >= MORE) writer.varint(place - MORE);
    if (extra >= MORE) writer.varint(extra - MORE);
  }
}

function readTrack(reader: ByteReader, length: number): Track {
  const size = reader.varint();
  if (size > HIGHEST_WORD + 1) throw damaged();
  const palette = Array.from({ length: size }, () => reader.varint());
  const whole = (nibble: number): number => (nibble === MORE ? MORE + reader.varint() : nibble);

  const track = new Uint16Array(length);
  for (let at = 0; at < length;) {
    const run = reader.byte();
    const word = palette[whole(Math.floor(run / NIBBLE))];
    const end = at + whole(run % NIBBLE) + 1;
    if (word === undefined || word > HIGHEST_WORD || end > length) throw damaged();
    track.fill(word, at, end);
    at = end;
  }
  return track;
}

export function packTracks(tracks: Pair<Track>): Uint8Array {
  const writer = new ByteWriter().varint(tracks[0].length);
  for (const track of tracks) writeTrack(writer, track);
  return writer.finish();
}

export function unpackTracks(bytes: Uint8Array, tickRate: number): Pair<Track> {
  const reader = new ByteReader(bytes);
  const length = reader.varint();
  if (length > longestTake(tickRate)) {
    throw new InputError(`This link's take is longer than the limit of ${LIMITS.takeHours} hours.`);
  }
  return bothPlayers(() => readTrack(reader, length));
}
