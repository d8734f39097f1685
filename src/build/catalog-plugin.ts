import { resolve, sep } from 'node:path';
import { createServer, type Plugin, type ResolvedConfig } from 'vite';
import type { Bundle, bundleCharacters } from './catalog';

const CHARACTERS = 'characters';
const ATLAS_CACHE = '.cache/atlases';

/** An editor or the drawing script writes many files in a row. */
const SETTLE_MS = 300;

/** Loaded through Vite and not imported, or the readers and both simulations would be part of its config. */
async function bundle({ root, logger }: ResolvedConfig, cacheFolder: string | null): Promise<Bundle> {
  const loader = await createServer({
    root,
    configFile: false,
    cacheDir: '.cache/catalog-loader',
    optimizeDeps: { noDiscovery: true },
    server: { middlewareMode: true, ws: false, watch: null },
  });
  try {
    const module = await loader.ssrLoadModule('/src/build/catalog.ts');
    const bundled = await (module.bundleCharacters as typeof bundleCharacters)(
      resolve(root, CHARACTERS),
      cacheFolder,
    );
    for (const message of bundled.messages) logger.warn(`${CHARACTERS}: ${message}`);
    return bundled;
  } finally {
    await loader.close();
  }
}

/** Puts the characters' catalog in the site. The dev server serves their images unpacked, so that edits show at once. */
export function catalog(): Plugin {
  let config: ResolvedConfig;
  return {
    name: 'framelab-catalog',

    configResolved(resolved) {
      config = resolved;
    },

    async generateBundle() {
      if (this.environment.config.consumer !== 'client') return;
      const { files } = await bundle(config, resolve(config.root, ATLAS_CACHE));
      for (const [fileName, read] of files) this.emitFile({ type: 'asset', fileName, source: await read() });
    },

    configureServer({ watcher, ws, middlewares }) {
      let current: Promise<Bundle> | undefined;
      let reload: NodeJS.Timeout | undefined;
      watcher.on('all', (_event, path) => {
        if (!path.startsWith(resolve(config.root, CHARACTERS) + sep)) return;
        current = undefined;
        clearTimeout(reload);
        reload = setTimeout(() => ws.send({ type: 'full-reload' }), SETTLE_MS);
      });
      middlewares.use(async ({ url = '' }, response, next) => {
        if (!url.startsWith('/catalog/')) return next();
        try {
          const read = (await (current ??= bundle(config, null))).files.get(url.slice(1));
          if (read) response.end(await read());
          else next();
        } catch (error) {
          current = undefined;
          next(error);
        }
      });
    },
  };
}
