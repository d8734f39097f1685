import type { Draft } from '$lib/browser/drafts';
import { Job } from '$lib/browser/pipeline/job.svelte';
import type { Rework } from '$lib/browser/pipeline/worker';
import type { Edit } from '$lib/workshop/pipeline/folder';
import type { Still } from '$lib/workshop/pipeline/stills';
import { count } from '../../library/wording';

interface Subject {
  draft: Draft;
  move: string;
  request: Rework;
}

/** A tool that adds to a draft from its frames. It previews the open move, and changes the draft in one undo step. */
export class Reworking {
  readonly preview = new Job<Still[]>();
  readonly job = new Job<Edit>();
  /** Whether moves that have their own are done again, when all are asked for. */
  replace = $state(false);
  outcome = $state('');
  readonly #subject: () => Subject;

  constructor(subject: () => Subject) {
    this.#subject = subject;
    this.preview.follow(() => {
      const { draft, move, request } = subject();
      const { files } = draft;
      return (pipeline) => pipeline.previewRework(files, request, move);
    });
  }

  applyToMove(): Promise<void> {
    return this.#apply({ moves: [this.#subject().move], replace: true });
  }

  applyToAll(): Promise<void> {
    return this.#apply({ replace: this.replace });
  }

  async #apply(scope: Pick<Rework, 'moves' | 'replace'>): Promise<void> {
    const { draft, request } = this.#subject();
    const { files } = draft;
    this.outcome = '';
    const edit = await this.job.run((pipeline, onProgress) =>
      pipeline.rework(files, { ...request, ...scope }, onProgress),
    );
    if (!edit) return;
    if (edit.changes.some(([path]) => draft.files.get(path) !== files.get(path))) {
      this.job.error = 'You edited one of these files meanwhile, so nothing was changed. Try again.';
      return;
    }
    draft.change(() => edit.changes);
    const kept = edit.kept.length > 0 ? `, and kept what ${count(edit.kept.length, 'move')} had` : '';
    this.outcome = `Changed ${count(edit.changed.length, 'move')}${kept}.`;
  }
}
