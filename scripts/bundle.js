import { build } from 'vite';

/** One self-contained script from a source file, for a bare engine or a blank page. */
export async function bundle(entry, globalName) {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    build: {
      write: false,
      minify: false,
      target: 'es2022',
      lib: { entry, name: globalName, formats: ['iife'] },
    },
  });
  return output[0].code;
}
