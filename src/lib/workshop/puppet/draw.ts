import { BODY, FACES, hand } from './body';
import { outlineOn, type Outline, type Pen } from './outline';
import type { Paint, Palette } from './palette';
import type { Gear, Piece, Shapes } from './piece';
import type { Figure, Side } from './skeleton';
import { STYLES } from './styles';

/** How a figure is dressed and drawn. */
export interface Look {
  palette: Palette;
  /** Innermost first. */
  gear: readonly Gear[];
  /** Bare when absent. */
  gloves?: Paint;
  style?: keyof typeof STYLES;
}

const BACK_TO_FRONT: [Piece['layer'], Side][] = [
  ['back', 'near'],
  ['arm', 'far'],
  ['leg', 'far'],
  ['leg', 'near'],
  ['torso', 'near'],
  ['head', 'near'],
  ['arm', 'near'],
];

function outlinesOf(figure: Figure, side: Side, shapes: Shapes = {}): Outline[] {
  return Object.entries(shapes).flatMap(([bone, text]) =>
    text.split('|').map((shape) => outlineOn(figure.bones[side][bone as keyof Shapes], shape)),
  );
}

/** Draws the figure facing right, with its pivot on the pen's origin. */
export function drawFigure(pen: Pen, figure: Figure, look: Look): void {
  const { palette, gloves = 'skin', style = 'cel' } = look;
  const worn = [...BODY, ...look.gear.flat(), ...FACES[figure.pose.face]];
  for (const [layer, side] of BACK_TO_FRONT) {
    const pieces = [...worn, hand(figure.pose[`${side}Grip`], gloves)];
    for (const piece of pieces.filter((each) => each.layer === layer && (each.side ?? side) === side)) {
      const part = {
        outlines: outlinesOf(figure, side, piece.shapes),
        color: palette[piece.paint],
        patches: (piece.patches ?? []).map(([paint, shapes]) => ({
          outlines: outlinesOf(figure, side, shapes),
          color: palette[paint],
        })),
        lines: outlinesOf(figure, side, piece.lines),
        flat: piece.flat ?? false,
        far: side === 'far',
      };
      pen.save();
      STYLES[style](pen, part, palette, figure.build.scale);
      pen.restore();
    }
  }
}
