import { expose } from 'comlink';
import { describeProblem, InputError } from '../../game/problem';
import { openUploads, type Upload } from '../../library/upload';
import { treeOfFiles, withChanges, type Files } from '../../workshop/edit/files';
import { fitBoxes, type BoxesRequest } from '../../workshop/pipeline/boxes';
import type { Design } from '../../workshop/pipeline/design';
import { pack, type PackRequest } from '../../workshop/pipeline/pack';
import { drawFighter, drawStarter, starterOf } from '../../workshop/pipeline/starter';
import { stillsOf } from '../../workshop/pipeline/stills';
import { drawVariant, type VariantRequest } from '../../workshop/pipeline/variant';
import type { OnProgress } from '../../workshop/studio';
import { studio } from './studio';

export type Rework = BoxesRequest | VariantRequest;

const rework = (files: Files, request: Rework, onProgress?: OnProgress) =>
  'style' in request
    ? drawVariant(treeOfFiles(files), request, studio, onProgress)
    : fitBoxes(treeOfFiles(files), request, studio, onProgress);

const pipeline = {
  draw: (design: Design, onProgress: OnProgress) => drawStarter(design, studio, onProgress),

  async previewDesign(design: Design, move: string) {
    const fighter = starterOf(design);
    return stillsOf(await drawFighter({ ...fighter, moves: { [move]: fighter.moves[move] } }, studio), move);
  },

  async pack(uploads: Upload[], request: PackRequest, onProgress: OnProgress) {
    const { tree, problems } = await openUploads(uploads);
    if (problems.length > 0) throw new InputError(describeProblem(problems[0]));
    return pack(tree, request, studio, onProgress);
  },

  rework,

  /** One move as it would be if it were reworked. */
  async previewRework(files: Files, request: Rework, move: string) {
    const { changes } = await rework(files, { ...request, moves: [move], replace: true });
    return stillsOf(withChanges(files, changes), move, 'style' in request ? request.style : undefined);
  },
};

export type Pipeline = typeof pipeline;

expose(pipeline);
