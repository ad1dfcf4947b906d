import { basename, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { catalogues } from './catalogues.js';

const plainBuild = () => ({
  configFile: false,
  logLevel: 'error',
  publicDir: false,
  plugins: [catalogues()],
});

/** Node cannot import pictures or catalogues, so this bundles a file and returns the result's URL. */
export async function bundleForNode(entry) {
  const outDir = resolve('.cache/run', entry);
  await build({ ...plainBuild(), build: { ssr: entry, outDir, assetsInlineLimit: 0 } });
  return pathToFileURL(resolve(outDir, basename(entry).replace(/\.ts$/, '.js'))).href;
}

/** One self-contained script from a source file, for a bare engine or a page. */
export async function bundle(entry, globalName, { target = 'es2022', minify = false } = {}) {
  const [{ output }] = await build({
    ...plainBuild(),
    build: {
      write: false,
      minify,
      target,
      lib: { entry, name: globalName, formats: ['iife'] },
    },
  });
  return output[0].code;
}
