// Runs a TypeScript file in Node. It is bundled first, because the games import pictures.
import { basename, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';

const [entry] = process.argv.splice(2, 1);
const outDir = resolve('.cache/run', entry);
await build({
  configFile: false,
  logLevel: 'error',
  publicDir: false,
  build: { ssr: entry, outDir },
});
await import(pathToFileURL(resolve(outDir, basename(entry).replace(/\.ts$/, '.js'))).href);
