import type { Character, CharacterData } from '../../game/character';
import { InputError } from '../../game/problem';
import type { Manifest } from '../../library/catalog';
import { compileCharacter } from '../../library/rulesets';
import type { Costume } from '../../replay/file';
import { Art, NO_ART } from './art';

/** Where one character's files are. */
export interface Source {
  id: string;
  portrait: string | null;
  pack?: string;
  /** Its manifest. */
  file: string;
  fetch(file: string): Promise<Blob>;
}

/** Two fighters, and the two before them. */
const ARTS_KEPT_DECODED = 4;

/** Stands for a pack, among characters that came in replay files. */
const GUESTS = 'guests';

/** What has been loaded from one pack, or from the catalog. */
interface Held {
  characters: Map<string, Promise<Character>>;
  urls: Map<string, string>;
}

/** Loads each character once, and keeps pixels only for those in recent use. */
export class Loader {
  readonly #held = new Map<string | undefined, Held>();
  readonly #arts = new WeakMap<CharacterData, Art>();
  /** The one used last comes last. */
  readonly #recent = new Set<Art>();

  load(source: Source): Promise<Character> {
    const { characters } = this.#heldFor(source.pack);
    if (!characters.has(source.file)) {
      const loading = this.#read(source);
      characters.set(source.file, loading);
      loading.catch(() => characters.delete(source.file));
    }
    return characters.get(source.file)!;
  }

  async loadGuest({ manifest, portrait, read }: Costume): Promise<Character> {
    const fetch = async (file: string) => new Blob([(await read(file)) as BlobPart]);
    const url = portrait && this.portraitUrl(GUESTS, portrait, await fetch(portrait));
    return this.#dress(manifest, url, fetch);
  }

  wear(data: CharacterData, art: Art): void {
    this.#arts.set(data, art);
  }

  artOf(data: CharacterData): Art {
    const art = this.#arts.get(data);
    if (!art) return NO_ART;
    this.#recent.delete(art);
    this.#recent.add(art);
    if (this.#recent.size > ARTS_KEPT_DECODED) {
      const [oldest] = this.#recent;
      this.#recent.delete(oldest);
      oldest.release();
    }
    return art;
  }

  portraitUrl(pack: string, character: string, portrait: Blob): string {
    const { urls } = this.#heldFor(pack);
    if (!urls.has(character)) urls.set(character, URL.createObjectURL(portrait));
    return urls.get(character)!;
  }

  /** Lets go of a version that a newer one has replaced. */
  retire({ pack, file }: Source): void {
    this.#heldFor(pack).characters.delete(file);
  }

  forget(pack: string): void {
    for (const url of this.#heldFor(pack).urls.values()) URL.revokeObjectURL(url);
    this.#held.delete(pack);
  }

  #heldFor(pack: string | undefined): Held {
    if (!this.#held.has(pack)) this.#held.set(pack, { characters: new Map(), urls: new Map() });
    return this.#held.get(pack)!;
  }

  async #read({ id, portrait, pack, file, fetch }: Source): Promise<Character> {
    const text = await (await fetch(file)).text();
    try {
      const manifest: Manifest = JSON.parse(text);
      return await this.#dress({ ...manifest, data: { ...manifest.data, id } }, portrait, fetch);
    } catch (error) {
      if (pack === undefined || error instanceof InputError) throw error;
      throw new InputError(`The stored copy of “${id}” is damaged. Import it again in the Library.`);
    }
  }

  async #dress(manifest: Manifest, portrait: string | null, fetch: Source['fetch']): Promise<Character> {
    const character = await compileCharacter(manifest.data);
    this.#arts.set(character.data, new Art({ manifest, images: character.images, portrait, fetch }));
    return character;
  }
}
