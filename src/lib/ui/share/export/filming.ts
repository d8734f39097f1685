import type { Film } from '$lib/browser/clips/film';
import { roster } from '$lib/browser/library';
import { cameraFor, drawStage, shotOf, type OverlayKind } from '$lib/browser/stage';
import { bothPlayers } from '$lib/game/player';
import { noteShownAt, type Note } from '$lib/replay/caption';
import { drawHealth, drawInputs, drawNote, STAGE } from './hud';
import type { Subject } from './meter-picture';
import { MeterStrip, STRIP_HEIGHT } from './meter-strip';
import type { ClipOptions } from './options';

export interface Footage extends Subject {
  notes: readonly Note[];
  /** The kinds of box to draw, if boxes are asked for. */
  overlays: readonly OverlayKind[];
}

/** Each picture follows from the take and its tick alone. */
export function filmOf(footage: Footage, { width, speed, layers }: ClipOptions): Film {
  const { timeline, span, notes } = footage;
  const { match, ruleset, setup } = timeline;
  const density = width / STAGE.width;
  const viewport = { width, height: STAGE.height * density, density };
  const strip = layers.meter ? new MeterStrip(footage, density) : null;
  const canvas = new OffscreenCanvas(width, viewport.height + (strip ? STRIP_HEIGHT * density : 0));
  const context = canvas.getContext('2d', { alpha: false, willReadFrequently: true })!;
  const art = bothPlayers((player) => roster.artOf(setup.characters[player]));
  const looks = { art, overlays: layers.boxes ? footage.overlays : [], calm: false };

  async function paint(tick: number): Promise<void> {
    const scene = match.view(timeline.stateAt(tick));
    for (const { sprite } of [...scene.fighters, ...scene.objects]) {
      if (typeof sprite !== 'string') await art[sprite.owner].load(sprite.image);
    }
    const shot = shotOf(timeline, tick, scene, looks);
    const camera = cameraFor(scene, ruleset.stage, viewport);
    context.reset();
    drawStage(context, camera, layers.sparks ? shot : { ...shot, sparks: [] });

    context.scale(density, density);
    context.textBaseline = 'middle';
    if (layers.health) drawHealth(context, { timeline, tick, scene });
    if (layers.inputs) drawInputs(context, { timeline, tick, scene });
    const note = layers.notes && noteShownAt(notes, tick, ruleset.tickRate);
    if (note) drawNote(context, note.text);
    strip?.draw(context, tick);
  }
  return { span, rate: ruleset.tickRate * speed, context, paint };
}
