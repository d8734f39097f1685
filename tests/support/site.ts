import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';

const SUB_PATH = '/some/folder/';

const TEXT_TYPES = new Map([
  ['.html', 'text/html'],
  ['.js', 'text/javascript'],
  ['.css', 'text/css'],
  ['.json', 'application/json'],
  ['.svg', 'image/svg+xml'],
]);

/** Serves the built site as a plain static host would: from a sub-path, with text gzipped. Port 0 is any free one. */
export async function serveSite(port = Number(process.env.FRAMELAB_TEST_PORT ?? 0)) {
  const root = process.env.FRAMELAB_TEST_SITE ?? 'build';
  if (!existsSync(join(root, 'index.html'))) throw new Error('Build the site first: npm run build');

  const server = createServer(async (request, response) => {
    const path = new URL(request.url!, 'http://localhost').pathname.replace(/\/$/, '/index.html');
    const file = join(root, path.slice(SUB_PATH.length));
    const body = path.startsWith(SUB_PATH) && (await readFile(file).catch(() => null));
    const type = TEXT_TYPES.get(extname(file));
    if (!body) response.writeHead(404).end();
    else if (!type) response.end(body);
    else response.writeHead(200, { 'content-type': type, 'content-encoding': 'gzip' }).end(gzipSync(body));
  });
  await new Promise<void>((resolve) => server.listen(port, '127.0.0.1', resolve));

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
