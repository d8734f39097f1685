import { Pace } from '$lib/browser/clips/film';
import { saveFile } from '../downloads';
import { fileName } from '../file-name';
import { filmOf, type Footage } from './filming';
import { STAGE } from './hud';
import { meterPng, meterSvg } from './meter-picture';
import { FORMATS, isClip, WIDTHS, type ClipOptions, type Format } from './options';
import { traceFile } from './trace-file';

const loadWebm = () => import('$lib/browser/clips/webm');

async function make(format: Format, footage: Footage, options: ClipOptions, pace: Pace): Promise<Blob> {
  if (format === 'json') return traceFile(footage, pace);
  if (!isClip(format)) return (format === 'svg' ? meterSvg : meterPng)(footage, pace);
  const encode =
    format === 'gif' ? (await import('$lib/browser/clips/gif')).encodeGif : (await loadWebm()).encodeWebm;
  return encode(filmOf(footage, options), pace);
}

/** The choices for an export, which last until the page is closed, and the one export under way. */
class Exporting {
  format = $state<Format>('gif');
  options = $state<ClipOptions>({
    width: WIDTHS[0],
    speed: 1,
    layers: { boxes: true, health: true, inputs: true, meter: true, notes: true, sparks: true },
  });
  /** From 0 to 1; null while nothing is being made. */
  progress = $state<number | null>(null);
  #cancelling?: AbortController;

  /** Why this browser cannot make the chosen format; null if it can. */
  async obstacle(): Promise<string | null> {
    if (this.format !== 'webm') return null;
    const { NO_WEBM, webmCodec } = await loadWebm();
    return (await webmCodec(STAGE)) ? null : NO_WEBM;
  }

  /** Resolves to what there is to say of how it went. */
  async run(footage: Footage): Promise<string> {
    const { format } = this;
    const { signal } = (this.#cancelling = new AbortController());
    this.progress = 0;
    try {
      const pace = new Pace(signal, (share) => (this.progress = share));
      const file = await make(format, footage, $state.snapshot(this.options), pace);
      signal.throwIfAborted();
      return saveFile(fileName(footage.title, `${FORMATS[format].suffix}.${format}`), file);
    } catch (error) {
      if (!signal.aborted) throw error;
      return 'Cancelled.';
    } finally {
      this.progress = null;
    }
  }

  cancel(): void {
    this.#cancelling?.abort();
  }
}

export const exporting = new Exporting();
