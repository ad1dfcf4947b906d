import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

const SUB_PATH = '/some/sub/path';

/** Serves a build from a sub-path, on a free loopback port. `deploy` swaps in another build. */
export async function serve(folder = 'dist', { caches = false } = {}) {
  let files = sirv(folder, caches ? { maxAge: 3600 } : { dev: true });
  const pages = {};
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
    if (request.url in pages)
      return response.writeHead(200, { 'content-type': 'text/html' }).end(pages[request.url]);
    request.url = request.url.slice(SUB_PATH.length);
    return files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}${SUB_PATH}/`,
    deploy(next) {
      files = sirv(next, { dev: true });
    },
    /** Another page of the same site, beneath the arcade or in place of one of its files. */
    addPage(path, html) {
      pages[`${SUB_PATH}/${path}`] = html;
    },
    removePage(path) {
      delete pages[`${SUB_PATH}/${path}`];
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return String(port);
}
