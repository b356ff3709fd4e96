import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { posix } from 'node:path';
import { UsageError } from '../../diagnostics/usage-error.ts';
import { eventsPath, missingPage, type Notice, withPreview } from '../../pages/preview.ts';
import type { LazySite } from './render.ts';

/** What the browser is shown: the last site without errors, and the problems of the latest save. */
export interface Showing extends Notice {
  readonly site: LazySite | undefined;
}

export interface Server {
  readonly url: string;
  /** Reloads every open page. */
  show(showing: Showing): void;
  close(): Promise<void>;
}

const host = '127.0.0.1';
const mediaTypes: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  // Browsers tell all other kinds of image by their bytes.
  '.svg': 'image/svg+xml',
};

function pathOf(request: IncomingMessage): string {
  const path = (request.url ?? '/').replace(/^\/|\?.*/g, '');
  return path === '' || path.endsWith('/') ? `${path}index.html` : path;
}

async function sendFile(path: string, showing: Showing, version: string, response: ServerResponse): Promise<void> {
  const type = mediaTypes[posix.extname(path)];
  const file = await showing.site?.(path);
  const isPage = file === undefined || type === mediaTypes['.html'];
  const body = isPage ? withPreview(file?.toString() ?? missingPage(showing), showing, version) : file;
  response.writeHead(file === undefined && showing.site !== undefined ? 404 : 200, {
    'content-type': (isPage ? mediaTypes['.html'] : type) ?? 'application/octet-stream',
    'cache-control': 'no-store',
  });
  response.end(body);
}

/** Files are looked up by name in the site and never on disk, so no address can reach outside it. */
export async function startServer(port: number, first: Showing): Promise<Server> {
  const listeners = new Set<ServerResponse>();
  let [showing, version] = [first, crypto.randomUUID()];
  const announce = (listener: ServerResponse): unknown => listener.write(`retry: 500\ndata: ${version}\n\n`);

  const server = createServer((request, response) => {
    const fail = (status: number, message: string): unknown =>
      response.writeHead(status, { 'content-type': 'text/plain; charset=utf-8' }).end(message);
    const path = pathOf(request);
    // Another site's name may be made to point here, and its scripts could then read the warehouse's pages.
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(request.headers.host ?? '')) {
      fail(403, `Open the site at ${host} or localhost.`);
    } else if (path === eventsPath) {
      announce(response.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-store' }));
      listeners.add(response.on('close', () => listeners.delete(response)));
    } else {
      sendFile(path, showing, version, response).catch((error: Error) => fail(500, error.message));
    }
  });
  await once(server.listen(port, host), 'listening').catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === 'EADDRINUSE' ? 'is in use' : `cannot be opened (${error.code})`;
    throw new UsageError(`Port ${port} ${cause}. Choose another with --port.`);
  });

  return {
    url: `http://${host}:${(server.address() as AddressInfo).port}/`,
    show(next) {
      [showing, version] = [next, crypto.randomUUID()];
      listeners.forEach(announce);
    },
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
