import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import { runnerImport } from 'vite';
import { withImports } from './buildPlugins.js';
import { bundle as bundleScript } from './bundle.js';
import { catalogues } from './catalogues.js';

const RIVAL_MODULES = ['/rivalGhosts.ts', '/Ringside.tsx', '/RivalToBeat.tsx'];

/** Node has no use for style sheets. */
const withoutStyles = {
  name: 'without-styles',
  enforce: 'pre',
  resolveId: (id) => (id.endsWith('.css') ? '\0styles' : undefined),
  load: (id) => (id === '\0styles' ? '' : undefined),
};

function fileMatching(bundle, pattern) {
  const name = Object.keys(bundle).find((one) => pattern.test(one));
  if (!name) throw new Error(`The build has no file like ${pattern}.`);
  return name;
}

function rewrite(page, replacements) {
  for (const [pattern, text] of replacements) {
    if (!pattern.test(page.source))
      throw new Error(`${page.fileName} has nothing like ${pattern}.`);
    page.source = page.source.replace(pattern, () => text);
  }
}

/** The built name of a picture, from the address that it has in Node. */
function builtPicture(bundle, address) {
  const file = Object.values(bundle).find(({ originalFileNames }) =>
    originalFileNames?.includes(address.slice(1)),
  );
  if (!file) throw new Error(`The build has no picture ${address}.`);
  return `./${file.fileName}`;
}

/** A mode's newest rules are in the last file named after it. Modes with none share the first. */
function rulesFileOf(build, cabinet, mode) {
  const path = `/src/games/${cabinet.id}/cabinet.ts`;
  const file = [...build.getModuleIds()].find((id) => id.endsWith(path));
  const lazy = build.getModuleInfo(file).dynamicallyImportedIds.toSorted();
  return lazy.findLast((id) => posix.basename(id).startsWith(mode.id)) ?? lazy[0];
}

/** See `Preloads` in src/start/preloads.ts. */
function preloadsOf(build, bundle, { cabinets, firstPictures }) {
  const wordsFolder = posix.dirname(fileMatching(bundle, /\/en\.json$/));
  const chunkOf = (path) =>
    Object.values(bundle).find(({ moduleIds }) => moduleIds?.some((id) => id.endsWith(path)));
  const files = [];
  const placeOf = (file) => (files.includes(file) ? files.indexOf(file) : files.push(file) - 1);

  function filesOfMode(cabinet, mode) {
    const rules = rulesFileOf(build, cabinet, mode);
    const schemes = mode.schemes.map((id) => `/src/input/schemes/${id}.ts`);
    const modules = [rules, ...schemes, ...(mode.rivals ? RIVAL_MODULES : [])];
    const chunks = withImports(bundle, modules.map(chunkOf)).filter(({ isEntry }) => !isEntry);
    // Naming every mode's pictures would slow every visit, for the sake of a few.
    const pictures = mode === cabinets[0].modes[0] ? [...new Set(firstPictures)] : [];
    return [
      ...chunks.map(({ fileName }) => `./${fileName}`),
      ...pictures.map((address) => builtPicture(bundle, address)),
    ].map(placeOf);
  }

  const filesOfGame = (cabinet) => ({
    dailyMode: cabinet.dailyMode,
    modes: Object.fromEntries(
      cabinet.modes
        .filter(({ id, menu }) => menu !== 'none' || id === cabinet.dailyMode)
        .map((mode) => [mode.id, filesOfMode(cabinet, mode)]),
    ),
  });
  const games = Object.fromEntries(cabinets.map((cabinet) => [cabinet.id, filesOfGame(cabinet)]));
  return { games, files, wordsFolder: `./${wordsFolder}` };
}

/** Takes the first script's style sheet out of the build, and returns its text. */
function takeStyles(bundle) {
  const entry = Object.values(bundle).find(({ isEntry }) => isEntry);
  const [name] = entry.viteMetadata.importedCss;
  const { source } = bundle[name];
  entry.viteMetadata.importedCss.delete(name);
  delete bundle[name];
  return String(source).replaceAll('url(./', 'url(./assets/').trim();
}

const allowing = (text) => `'self' 'sha256-${createHash('sha256').update(text).digest('base64')}'`;

/**
 * Puts the first menu in each language, its styles and src/start/early.ts in the page, so that one round trip shows
 * the menu and starts every download. The arcade works the same without this, only later.
 */
export function earlyStart() {
  return {
    name: 'early-start',
    apply: 'build',
    enforce: 'post',
    async generateBundle(_, bundle) {
      const { module: rendered } = await runnerImport('./src/start/prerender.tsx', {
        logLevel: 'error',
        plugins: [catalogues(), withoutStyles],
        build: { assetsInlineLimit: 0 },
      });
      const menus = Object.entries(rendered.menus)
        .map(([language, menu]) => `<template lang="${language}">${menu}</template>`)
        .join('')
        // React asks for the pictures ahead, but the page may not show them.
        .replaceAll(/<link [^>]*>/g, '')
        .replaceAll(/(?<=src=")[^"]+/g, (address) => builtPicture(bundle, address));
      const styles = takeStyles(bundle);
      const { target } = this.environment.config.build;
      const code = await bundleScript('src/start/early.ts', 'early', { target, minify: true });
      const script = `{${code.trim()};early.startEarly(${JSON.stringify(preloadsOf(this, bundle, rendered))})}`;
      const font = fileMatching(bundle, /lilita.*\.woff2$/);

      rewrite(bundle['index.html'], [
        [/\s+/g, ' '],
        [
          /(?<="Content-Security-Policy" content="[^"]+)"/,
          `; script-src ${allowing(script)}; style-src ${allowing(styles)}"`,
        ],
        [
          /<link rel="stylesheet"[^>]*>/,
          `<link rel="preload" as="font" crossorigin href="./${font}"><style>${styles}</style>`,
        ],
        [/<\/body>/, `${menus}<script>${script}</script></body>`],
      ]);
    },
  };
}
