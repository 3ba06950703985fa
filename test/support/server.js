import { extname } from 'node:path';
import { listenOnLoopback, serveFolders } from '../../scripts/lib/serve.js';

const contentTypes = { '.js': 'text/javascript', '.css': 'text/css' };

/**
 * Serves `pages` from memory and `folders` from disk, both by path, on a free loopback port.
 * A page is its text, or `{ body, headers }`.
 * `pages` is read on each request, so a test can add to it.
 */
export async function startServer({ pages = {}, folders = {} } = {}) {
  const sendFile = serveFolders(folders);
  const requests = [];

  const server = await listenOnLoopback((request, response) => {
    const [path] = request.url.split('?');
    // Browsers ask for this unprompted, and log an error if it is missing.
    if (path === '/favicon.ico') return response.writeHead(204).end();
    requests.push(request.url);
    if (!Object.hasOwn(pages, path)) return sendFile(request, response);

    const page = pages[path];
    const { body, headers = {} } = typeof page === 'string' ? { body: page } : page;
    response.setHeader('content-type', `${contentTypes[extname(path)] ?? 'text/html'}; charset=utf-8`);
    response.writeHead(200, headers).end(body);
  });
  return { ...server, pages, requests };
}
