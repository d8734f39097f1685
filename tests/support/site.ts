import { lookup } from 'mrmime';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

const SUB_PATH = '/some/folder/';

export const BUILT_SITE = process.env.FRAMELAB_TEST_SITE ?? 'build';

/** Answers as a plain static host would, with text gzipped. `siteFor` gives the folder that a path is served from. */
export const staticHost =
  (subPath: string, siteFor: (path: string) => string, headers = {}): RequestListener =>
  async (request, response) => {
    const { pathname } = new URL(request.url!, 'http://localhost');
    const path = pathname.replace(/\/$/, '/index.html').slice(subPath.length);
    const read = (name: string) => readFile(join(siteFor(path), name)).catch(() => null);
    const found = pathname.startsWith(subPath) && (await read(path));
    const body = found || (await read('404.html')) || '';
    const type = lookup(found ? path : '404.html') ?? 'application/octet-stream';
    const isText = /text|json|svg/.test(type);
    response.writeHead(found ? 200 : 404, {
      ...headers,
      'content-type': type,
      ...(isText && { 'content-encoding': 'gzip' }),
    });
    response.end(isText ? gzipSync(body) : body);
  };

/** Port 0 is any free one. */
export async function listen(answer: RequestListener, port = 0) {
  const server = createServer(answer);
  await new Promise<void>((resolve) => server.listen(port, '127.0.0.1', resolve));
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/** Serves the built site from a sub-path. */
export async function serveSite(port = Number(process.env.FRAMELAB_TEST_PORT ?? 0)) {
  if (!existsSync(join(BUILT_SITE, 'index.html'))) throw new Error('Build the site first: npm run build');
  const { origin, close } = await listen(
    staticHost(SUB_PATH, () => BUILT_SITE),
    port,
  );
  return { url: origin + SUB_PATH, close };
}
