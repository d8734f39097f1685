import type { Draft, Gesture } from '$lib/browser/drafts';
import type { Problem } from '$lib/game/problem';
import { rewriting } from '$lib/workshop/edit/files';
import { namesMoves, problemsAt, suggestionFor } from '$lib/workshop/edit/foitin/forms';
import { renameJsonKey, setJson, type JsonPath } from '$lib/workshop/edit/json';
import { starterFor, type Schema } from '$lib/workshop/edit/schema';

/** Where the editor is, which new fields start from. */
interface Context {
  readonly draft: Draft;
  readonly move: { name: string };
  readonly names: string[];
  readonly tick: number;
}

/** Ties a form's fields to one JSON file of a draft. */
export class Form {
  readonly #context: Context;
  readonly #file: string;

  constructor(context: Context, file: string) {
    this.#context = context;
    this.#file = file;
  }

  set(path: JsonPath, value: unknown, gesture?: Gesture): void {
    this.#context.draft.change(
      rewriting(this.#file, (text) => setJson(text, path, value)),
      gesture,
    );
  }

  add(path: JsonPath, schema: Schema): void {
    const { move, tick } = this.#context;
    this.set(
      path,
      starterFor(schema, path, (inner) => suggestionFor(inner, { move: move.name, tick })),
    );
  }

  rename(path: JsonPath, key: string): void {
    this.#context.draft.change(rewriting(this.#file, (text) => renameJsonKey(text, path, key)));
  }

  optionsAt(path: JsonPath): string[] | undefined {
    return namesMoves(path) ? this.#context.names : undefined;
  }

  problemsAt(path: JsonPath): Problem[] {
    return problemsAt(this.#context.draft.problems, this.#file, path);
  }
}
