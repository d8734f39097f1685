import { BASE_LOOK } from '../../foitin/values';
import { drawFigure, type Look } from '../puppet/draw';
import { lit, shaded } from '../puppet/palette';
import { rig } from '../puppet/skeleton';
import type { Drawing } from '../studio';
import type { Fighter, Picture } from './fighter';
import { tidyJson } from './json';
import { dataPath, frameStem, PORTRAIT_SIDE } from './paths';

/** The manifest and each move's data, by path in the fighter's folder. */
export function dataFiles(fighter: Fighter): [path: string, text: string][] {
  const moves = Object.entries(fighter.moves).map(([name, plan]): [string, string] => [
    dataPath(name),
    tidyJson({ name, ...plan(fighter).data }),
  ]);
  return [['manifest.json', tidyJson(fighter.manifest)], ...moves];
}

export interface FrameDrawing extends Drawing {
  /** Its path, without the extension. */
  stem: string;
  move: string;
  look: Look;
  isEffect?: boolean;
}

const drawingOf = ({ canvas }: Fighter, picture: Picture, look: Look): Drawing => ({
  ...canvas,
  draw(brush) {
    brush.translate(canvas.width / 2, canvas.height);
    picture(brush, look);
  },
});

/** Every frame of every move, in each look. */
export function* framesOf(fighter: Fighter): Generator<FrameDrawing> {
  for (const [move, plan] of Object.entries(fighter.moves)) {
    const { pictures, isEffect } = plan(fighter);
    const states = isEffect || fighter.baseOnly?.includes(move) ? [BASE_LOOK] : Object.keys(fighter.looks);
    for (const state of states) {
      const look = fighter.looks[state];
      for (const [index, picture] of pictures.entries()) {
        const stem = frameStem(move, state, index);
        yield { ...drawingOf(fighter, picture, look), stem, move, look, isEffect };
      }
    }
  }
}

const PORTRAIT_ZOOM = 1.3;

/** Head and shoulders, on a slash of the fighter's colour. */
export function portraitOf({ build, stance, looks }: Fighter): Drawing {
  const [side, zoom] = [PORTRAIT_SIDE, PORTRAIT_ZOOM / Math.max(1, build.head * build.scale)];
  const [look] = Object.values(looks);
  const figure = rig(build, { ...stance, nearHand: [10, -90], farHand: [10, -90] });
  const [x, y] = figure.joints.head;
  return {
    width: side,
    height: side,
    draw(brush) {
      brush.fillStyle = shaded(look.palette.main, 0.55);
      brush.fillRect(0, 0, side, side);
      brush.strokeStyle = lit(look.palette.main, 0.1);
      brush.lineWidth = side / 2;
      brush.moveTo(-side, 1.5 * side);
      brush.lineTo(2 * side, -0.6 * side);
      brush.stroke();
      brush.setTransform(zoom, 0, 0, zoom, 0.53 * side - zoom * x, 0.48 * side - zoom * y);
      drawFigure(brush, figure, look);
    },
  };
}
