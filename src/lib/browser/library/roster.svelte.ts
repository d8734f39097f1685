import { asset } from '$app/paths';
import type { Character, CharacterData } from '../../game/character';
import { distinctIds } from '../../game/ids';
import { InputError } from '../../game/problem';
import {
  CATALOG_FOLDER,
  CATALOG_INDEX,
  type Catalog,
  type Listing,
  type Origin,
} from '../../library/catalog';
import type { Costume } from '../../replay/file';
import { askToPersist, commit, newRecordId, onCleared } from '../storage';
import type { Art } from './art';
import { draftRecords, readDraftFile, type StoredDraft } from './drafts';
import { Loader, type Source } from './loader';
import { packRecords, readPackFile, type Pack, type StoredPack } from './packs';

/** A character that can be picked. Ids are unique across the roster. */
export interface Entry extends Omit<Listing, 'file' | 'portrait'> {
  /** A URL for an `<img>`. */
  portrait: string | null;
  origin: Origin | 'imported' | 'draft';
  /** The id of the pack that an imported character came in, or of a draft's record. */
  pack?: string;
}

export const catalogUrl = (file: string): string => asset(`/${CATALOG_FOLDER}/${file}`);

async function fetchCatalogFile(file: string): Promise<Blob> {
  // Only the index changes under its name.
  const cache = file === CATALOG_INDEX ? 'no-cache' : 'default';
  const response = await fetch(catalogUrl(file), { cache }).catch(() => null);
  if (response?.ok) return response.blob();
  throw new InputError('The characters could not be downloaded. Check the connection and reload the page.');
}

const catalogSource = (listing: Listing & { origin: Origin }): Entry & Source => ({
  ...listing,
  portrait: listing.portrait && catalogUrl(listing.portrait),
  fetch: fetchCatalogFile,
});

function withDistinctIds<T extends { id: string }>(items: T[], taken: readonly Entry[] = []): T[] {
  const idOf = ({ id }: { id: string }) => id;
  const ids = distinctIds(items.map(idOf), taken.map(idOf));
  return items.map((item, index) => ({ ...item, id: ids[index] }));
}

/** Every character that the page can play: bundled, served from a folder, imported, or a draft. */
class Roster {
  #catalog = $state.raw<Catalog>();
  #packs = $state.raw<StoredPack[]>([]);
  #drafts = $state.raw<StoredDraft[]>([]);
  #ready?: Promise<void>;
  readonly #loader = new Loader();
  /** What each listed character was loaded from. */
  readonly #loadedFrom = new WeakMap<Character, Source>();

  readonly #sources = $derived(
    withDistinctIds([
      ...(this.#catalog?.characters ?? []).map(catalogSource),
      ...this.#packs.flatMap((pack) => pack.characters.map((listing) => this.#packSource(pack, listing))),
      ...this.#drafts.map((draft) => this.#draftSource(draft)),
    ]),
  );

  /** Empty until `ready`. */
  readonly entries: readonly Entry[] = $derived(this.#sources);

  /** Oldest first. */
  get packs(): readonly StoredPack[] {
    return this.#packs;
  }

  /** Oldest first. */
  get drafts(): readonly StoredDraft[] {
    return this.#drafts;
  }

  get problems(): Catalog['problems'] {
    return this.#catalog?.problems ?? { bundled: [], served: [] };
  }

  /** Undefined unless the server watches a folder. */
  get live(): Catalog['live'] {
    return this.#catalog?.live;
  }

  /** Takes in a newer catalog from such a server. */
  update(catalog: Catalog): void {
    this.#catalog = catalog;
  }

  /** Reads the catalog and the stored packs, once. Rejects with `InputError`, and can then be tried again. */
  ready(): Promise<void> {
    return (this.#ready ??= this.#open().catch((error) => {
      this.#ready = undefined;
      throw error;
    }));
  }

  /** Gives the same object each time. Rejects with `InputError` for an unknown id. */
  async load(id: string): Promise<Character> {
    await this.ready();
    const source = this.#sources.find((entry) => entry.id === id);
    if (!source) throw new InputError(`There is no character "${id}". Import it in the Library.`);
    return this.#loadListed(source);
  }

  /** Also finds earlier revisions of bundled characters. Of several that play alike, `id` picks one. */
  async loadByHash(hash: string, id?: string): Promise<Character | undefined> {
    await this.ready();
    const matches = this.#sources.filter((entry) => entry.hash === hash);
    if (matches.length > 0) return this.#loadListed(matches.find((entry) => entry.id === id) ?? matches[0]);
    const revision = this.#revision(hash);
    return revision && this.#loader.load(revision);
  }

  /** Whether a listed character's files have changed since it was loaded, in a live folder, a draft or a pack. */
  isOutdated(character: Character): boolean {
    return this.#successorOf(character) !== undefined;
  }

  /** The same character as its files now are. */
  async latest(character: Character): Promise<Character> {
    const source = this.#successorOf(character);
    if (!source) return character;
    const latest = await this.#loadListed(source);
    if (source.pack === undefined) this.artOf(latest).inherit(this.artOf(character));
    this.#loader.retire(this.#loadedFrom.get(character)!);
    return latest;
  }

  /** Loads a character that came with its art, as in a replay file, without listing or storing it. */
  loadGuest(costume: Costume): Promise<Character> {
    return this.#loader.loadGuest(costume);
  }

  /** Whether every copy of the lab has this revision, so that a link need not carry it. */
  isBundled(hash: string): boolean {
    return this.#revision(hash) !== undefined;
  }

  /** A character that the roster did not load has no art: each of its images is absent. */
  artOf({ data }: { data: CharacterData }): Art {
    return this.#loader.artOf(data);
  }

  /** Gives art to a character that was compiled elsewhere, as a draft is after each edit. */
  wear({ data }: Character, art: Art): void {
    this.#loader.wear(data, art);
  }

  /**
   * Its characters get their ids now, so that removing another pack later renames nobody. A pack that it replaces
   * goes in the same step, and leaves it its ids.
   */
  async addPack(pack: Pack, files: Uint8Array[], replaced?: StoredPack): Promise<string> {
    await this.ready();
    askToPersist();
    const idAt = new Map(replaced?.characters.map(({ path, id }) => [path, id]));
    const characters = withDistinctIds(
      pack.characters.map((listing) => ({ ...listing, id: idAt.get(listing.path) ?? listing.id })),
      this.entries.filter((entry) => !replaced || entry.pack !== replaced.id),
    );
    const id = newRecordId();
    const removal = replaced ? [packRecords.removing(replaced.id)] : [];
    await commit([...removal, packRecords.putting(id, { ...pack, characters }, files)]);
    await this.#readPacks();
    return id;
  }

  async removePack(id: string): Promise<void> {
    await packRecords.remove(id);
    await this.#readPacks();
  }

  async #loadListed(source: Source): Promise<Character> {
    const character = await this.#loader.load(source);
    this.#loadedFrom.set(character, source);
    return character;
  }

  #successorOf(character: Character): Source | undefined {
    const was = this.#loadedFrom.get(character);
    const now = was && this.#sources.find(({ id, pack }) => id === was.id && !pack === !was.pack);
    const isAnother = now?.file !== was?.file || now?.pack !== was?.pack;
    return isAnother && now?.ruleset === character.ruleset.id ? now : undefined;
  }

  #packSource(pack: StoredPack, listing: Pack['characters'][number]): Entry & Source {
    const { portrait } = listing;
    return {
      ...listing,
      portrait: portrait && this.#loader.portraitUrl(pack.id, listing.id, portrait),
      origin: 'imported',
      pack: pack.id,
      fetch: (file) => readPackFile(pack.id, file),
    };
  }

  #draftSource(draft: StoredDraft): Entry & Source {
    const { id, name, portrait } = draft.listing;
    return {
      ...draft.listing,
      name: `${name} (draft)`,
      portrait: portrait && this.#loader.portraitUrl(draft.id, id, portrait),
      origin: 'draft',
      pack: draft.id,
      fetch: async (file) => new Blob([(await readDraftFile(draft, file)) as BlobPart]),
    };
  }

  #revision(hash: string): Source | undefined {
    const revision = this.#catalog?.revisions.find((revision) => revision.hash === hash);
    if (!revision) return undefined;
    const portrait = this.entries.find(({ id }) => id === revision.id)?.portrait ?? null;
    return { ...revision, portrait, fetch: fetchCatalogFile };
  }

  async #open(): Promise<void> {
    const [index] = await Promise.all([
      fetchCatalogFile(CATALOG_INDEX),
      this.#readPacks(),
      this.storedChanged(),
    ]);
    this.#catalog = JSON.parse(await index.text());
    packRecords.watch(() => this.#readPacks());
    draftRecords.watch(() => this.storedChanged());
    onCleared(() => void Promise.all([this.#readPacks(), this.storedChanged()]));
  }

  async #readPacks(): Promise<void> {
    const packs = await packRecords.all();
    for (const { id } of this.#packs) if (!packs.has(id)) this.#loader.forget(id);
    this.#packs = Array.from(packs, ([id, pack]) => ({ ...pack, id })).sort(
      (a, b) => a.imported - b.imported,
    );
  }

  /** Reads the drafts again, after this tab has changed one. */
  async storedChanged(): Promise<void> {
    const drafts = Array.from(await draftRecords.all(), ([id, draft]) => ({ ...draft, id }));
    this.#drafts = drafts.sort((a, b) => a.made - b.made);
  }
}

export const roster = new Roster();
