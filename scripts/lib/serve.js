import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

/** A request handler for folders by the path they appear under, such as `{ '/demo/': 'demo' }`. */
export function serveFolders(folders) {
  const mounts = Object.entries(folders)
    .map(([prefix, folder]) => ({ prefix: prefix.replace(/\/?$/, '/'), send: sirv(folder, { dev: true }) }))
    .sort((a, b) => b.prefix.length - a.prefix.length);

  return (request, response) => {
    const [path] = request.url.split('?');
    const mount = mounts.find(({ prefix }) => `${path}/`.startsWith(prefix));
    if (!mount) return response.writeHead(404).end();
    // Without its slash, a folder's page would look for its files one level up.
    if (`${path}/` === mount.prefix) {
      return response.writeHead(302, { location: mount.prefix + request.url.slice(path.length) }).end();
    }
    request.url = request.url.slice(mount.prefix.length - 1);
    mount.send(request, response);
  };
}

/** Port 0 is any free port. */
export async function listenOnLoopback(handler, port = 0) {
  const server = createServer(handler).listen(port, '127.0.0.1');
  await once(server, 'listening');
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

/** A port chosen by the system, for a program that cannot ask for one itself. */
export async function freePort() {
  const { origin, close } = await listenOnLoopback();
  await close();
  return Number(new URL(origin).port);
}
