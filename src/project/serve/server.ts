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
const html = 'text/html; charset=utf-8';
const mediaTypes: Readonly<Record<string, string>> = {
  '.html': html,
  '.css': 'text/css; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  // Browsers tell all other kinds of image by their bytes.
  '.svg': 'image/svg+xml',
};

function pathOf(request: IncomingMessage): string {
  const path = (request.url ?? '/').replace(/^\/|\?.*/g, '');
  return path === '' || path.endsWith('/') ? `${path}index.html` : path;
}

interface Answer {
  readonly status: number;
  readonly type: string;
  readonly body: string | Buffer;
}

/** Whatever goes wrong, the browser gets a page that says so and reloads after the next save. */
async function answer(path: string, showing: Showing, version: string): Promise<Answer> {
  const page = (status: number, text: string, notice: Notice): Answer => ({
    status,
    type: html,
    body: withPreview(text, notice, version),
  });
  try {
    const body = await showing.site?.(path);
    if (body === undefined) return page(404, missingPage(showing), showing);
    const type = mediaTypes[posix.extname(path)] ?? 'application/octet-stream';
    return type === html ? page(200, body.toString(), showing) : { status: 200, type, body };
  } catch (error) {
    return page(500, missingPage(showing), { ...showing, failure: failureOf(error) });
  }
}

export function failureOf(error: unknown): string {
  return error instanceof UsageError ? error.message : String(error);
}

/** Files are looked up by name in the site and never on disk, so no address can reach outside it. */
export async function startServer(port: number, first: Showing): Promise<Server> {
  const listeners = new Set<ServerResponse>();
  let [showing, version] = [first, crypto.randomUUID()];
  const announce = (listener: ServerResponse): unknown => listener.write(`retry: 500\ndata: ${version}\n\n`);

  const server = createServer(async (request, response) => {
    const begin = (status: number, type: string): ServerResponse =>
      response.writeHead(status, { 'content-type': type, 'cache-control': 'no-store' });
    const path = pathOf(request);
    // Another site's name may be made to point here, and its scripts could then read the warehouse's pages.
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(request.headers.host ?? '')) {
      begin(403, 'text/plain').end(`Open the site at ${host} or localhost.`);
    } else if (path === eventsPath) {
      announce(begin(200, 'text/event-stream'));
      listeners.add(response.on('close', () => listeners.delete(response)));
    } else {
      const { status, type, body } = await answer(path, showing, version);
      begin(status, type).end(body);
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
