import { treeOfFiles, type Files } from '../../../src/lib/workshop/edit/files';
import { fitBoxes } from '../../../src/lib/workshop/pipeline/boxes';
import { outfitOf } from '../../../src/lib/workshop/pipeline/design';
import { pack } from '../../../src/lib/workshop/pipeline/pack';
import { drawStarter } from '../../../src/lib/workshop/pipeline/starter';
import { drawVariant } from '../../../src/lib/workshop/pipeline/variant';
import { studio } from '../../../src/cli/studio';
import type { Benchmark, Row } from '../row';

const FRAMES = 1000;
const NAMES = { id: 'mika', name: 'MIKA' };

const framesOf = (files: Files) => [...files].filter(([path]) => path.includes('/frames/'));

/** The placeholder's clips again and again, as folders of renders. */
function rendersOf(fighter: Files): Files {
  const frames = framesOf(fighter);
  return new Map(
    Array.from({ length: FRAMES }, (_, index) => {
      const [path, bytes] = frames[index % frames.length];
      const [, move, , name] = path.split('/');
      return [`${move}${Math.floor(index / frames.length) || ''}/${name}`, bytes];
    }),
  );
}

const pipeline: Benchmark = async () => {
  const rows: Row[] = [];
  async function time<T>(what: string, atMost: number, work: () => Promise<T>): Promise<T> {
    const start = process.cpuUsage();
    const result = await work();
    const { user, system } = process.cpuUsage(start);
    rows.push({
      what: `${what}, processor time`,
      value: (user + system) / 1e6,
      unit: 's',
      target: { atMost },
    });
    return result;
  }

  const design = { ...NAMES, color: '#e0704a', build: 'athletic' as const, gear: outfitOf([]) };
  const fighter = await time('Draw a new fighter', 3, () => drawStarter(design, studio));
  const tree = treeOfFiles(fighter);
  await time('Fit all its hurtboxes', 3, () => fitBoxes(tree, { kind: 'hurtboxes', replace: true }, studio));
  await time('Draw its torn look', 5, () => drawVariant(tree, { style: 'torn' }, studio));
  const renders = treeOfFiles(rendersOf(fighter));
  await time('Scale and pack 1,000 frames', 20, () => pack(renders, { ...NAMES, height: 280 }, studio));
  return rows;
};

export default pipeline;
