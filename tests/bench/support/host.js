import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createSecureServer } from 'node:http2';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
};

/** Browsers speak HTTP/2 only over TLS. The text holds a key and its certificate. */
function throwawayCertificate() {
  const words = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1 -keyout -';
  return execFileSync('openssl', words.split(' '), { stdio: ['ignore', 'pipe', 'ignore'] });
}

/** Serves a build as a static host does, gzipped over HTTP/2. */
export async function host(folder) {
  const pem = throwawayCertificate();
  const sessions = new Set();
  const server = createSecureServer({ key: pem, cert: pem }, (request, response) => {
    const path = new URL(request.url, 'https://127.0.0.1').pathname.replace(/\/$/, '/index.html');
    try {
      const body = gzipSync(readFileSync(join(folder, path)));
      response.writeHead(200, {
        'content-type': TYPES[extname(path)] ?? 'application/octet-stream',
        'content-encoding': 'gzip',
        'cache-control': 'max-age=600',
      });
      response.end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  server.on('session', (session) => sessions.add(session));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `https://127.0.0.1:${server.address().port}/`,
    close() {
      for (const session of sessions) session.destroy();
      server.close();
    },
  };
}
