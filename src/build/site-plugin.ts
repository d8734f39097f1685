import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import type { Plugin } from 'vite';

const WORKER = 'service-worker.js';

/** The worker itself, and what no page reads. */
const NOT_STORED = /^(service-worker\.js$|_app\/version\.json$|schemas\/)|(^|\/)\./;

const sha256 = (content: string | Uint8Array): string =>
  `sha256-${createHash('sha256').update(content).digest('base64')}`;

/** It is shown at addresses from which no other file can be found, so its style and script are inline. */
function notFoundPage(template: string): string {
  // A browser hashes the text as parsed, whatever line ends the checkout has.
  const page = template.replaceAll('\r\n', '\n');
  const inline = (tag: string) => `${tag}-src '${sha256(page.split(new RegExp(`</?${tag}.*>`))[1])}'`;
  const policy = ["default-src 'none'", "connect-src 'self'", inline('script'), inline('style')];
  return page.replace('%policy%', policy.join('; '));
}

/** Writes the list of a built site's files ahead of its service worker. A page is listed as its folder. */
export function listFilesInWorker(site: string): void {
  const files = readdirSync(site, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relative(site, join(parentPath, name)).replaceAll(sep, '/'))
    .filter((path) => !NOT_STORED.test(path))
    .sort()
    .map((path) => [path.replace(/(^|\/)index\.html$/, '$1'), sha256(readFileSync(join(site, path)))]);
  const code = readFileSync(join(site, WORKER), 'utf8').replace(/^const SITE_FILES = .*\n/, '');
  writeFileSync(join(site, WORKER), `const SITE_FILES = ${JSON.stringify(files)};\n${code}`);
}

/** Runs after the adapter, since SvelteKit's own list for a service worker has no workers, catalog or hashes. */
export function finishSite(): Plugin {
  /** A bundle is closed after a failure too. */
  let isBuilt = false;
  return {
    name: 'framelab-finish-site',
    writeBundle: { order: 'post', sequential: true, handler: () => void (isBuilt = true) },
    closeBundle: {
      order: 'post',
      sequential: true,
      handler() {
        const { consumer, root } = this.environment.config;
        if (consumer !== 'server' || !isBuilt) return;
        const site = join(root, 'build');
        writeFileSync(join(site, '404.html'), notFoundPage(readFileSync(join(root, 'src/404.html'), 'utf8')));
        listFilesInWorker(site);
      },
    },
  };
}
