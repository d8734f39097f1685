import { resolve, sep } from 'node:path';
import { createServer, type Plugin, type ResolvedConfig, type ViteDevServer } from 'vite';
import type * as Bundler from './catalog';
import type * as Dev from './dev-catalog';

const CHARACTERS = 'characters';
const ATLAS_CACHE = '.cache/atlases';

const startLoader = (root: string): Promise<ViteDevServer> =>
  createServer({
    root,
    configFile: false,
    cacheDir: '.cache/catalog-loader',
    optimizeDeps: { noDiscovery: true },
    server: { middlewareMode: true, ws: false, watch: null },
  });

/** Puts the characters' catalog in the site. The dev server serves their images unpacked, as a live folder. */
export function catalog(): Plugin {
  let config: ResolvedConfig;
  let loading: Promise<ViteDevServer> | undefined;
  /** Through Vite and not by import, or the readers and both simulations would be part of its config. */
  const load = async <Module>(name: string) =>
    (await (await (loading ??= startLoader(config.root))).ssrLoadModule(`/src/build/${name}.ts`)) as Module;
  const warn = (message: string) => config.logger.warn(`${CHARACTERS}: ${message}`);

  return {
    name: 'framelab-catalog',

    configResolved(resolved) {
      config = resolved;
    },

    async generateBundle() {
      if (this.environment.config.consumer !== 'client') return;
      const { bundleCharacters } = await load<typeof Bundler>('catalog');
      const [folder, cache] = [CHARACTERS, ATLAS_CACHE].map((path) => resolve(config.root, path));
      const { files, messages } = await bundleCharacters(folder, cache);
      messages.forEach(warn);
      for (const [fileName, read] of files) this.emitFile({ type: 'asset', fileName, source: await read() });
    },

    async closeBundle() {
      const loader = loading;
      loading = undefined;
      await (await loader)?.close();
    },

    configureServer({ watcher, middlewares }) {
      const folder = resolve(config.root, CHARACTERS);
      let site: Promise<Dev.DevCatalog> | undefined;
      watcher.on('all', async (_event, path) => {
        if (path.startsWith(folder + sep)) (await site?.catch(() => undefined))?.outdate();
      });
      middlewares.use(async ({ url = '' }, response, next) => {
        if (!url.startsWith('/catalog/')) return next();
        try {
          site ??= load<typeof Dev>('dev-catalog').then(({ DevCatalog }) => new DevCatalog(folder, warn));
          if (!(await (await site).answer(url.slice(1), response))) next();
        } catch (error) {
          next(error);
        }
      });
    },
  };
}
