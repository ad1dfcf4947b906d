import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { optimize } from 'svgo';

const POLICY = "default-src 'self'; base-uri 'none'; form-action 'none'; object-src 'none'";

/** In kB, gzipped, for all that is fetched before Coin Drop can be played and its result shown. */
export const BUDGET = 265;

const SHIPPED_PACKAGES = [
  '@fontsource/lilita-one',
  '@fontsource/nunito',
  'react',
  'react-dom',
  'scheduler',
  'zustand',
  'intl-messageformat',
  '@formatjs/icu-messageformat-parser',
  '@formatjs/fast-memoize',
  'weekstart',
  'valibot',
  'pure-rand',
  'fflate',
];

/** Only in a build, because the development server needs inline scripts. */
export function contentSecurityPolicy() {
  return {
    name: 'content-security-policy',
    apply: 'build',
    transformIndexHtml: (html) =>
      html.replace(
        '<meta name="viewport"',
        `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />\n    $&`,
      ),
  };
}

export function minifySvg(source) {
  const text = Buffer.from(source).toString();
  // A part drawn by <use> inherits from there, so its `stroke="none"` is not the default it seems.
  const overrides = text.includes('<use')
    ? { removeUnknownsAndDefaults: false, removeUselessStrokeAndFill: false }
    : {};
  const plugins = [{ name: 'preset-default', params: { overrides } }, 'removeTitle'];
  const config = { plugins, multipass: true, floatPrecision: 2 };
  // It takes longer than the rest of the build, so its results are kept.
  const path = `.cache/svg/${createHash('sha1')
    .update(text + JSON.stringify(config))
    .digest('hex')}.svg`;
  if (existsSync(path)) return readFileSync(path, 'utf8');
  const { data } = optimize(text, config);
  mkdirSync('.cache/svg', { recursive: true });
  writeFileSync(path, data);
  return data;
}

const smallIcon = () => minifySvg(readFileSync('public/icon.svg'));

/** A minifier would bring in new syntax, so it only loses its comments and indents. */
const smallBrowserCheck = () =>
  readFileSync('public/browser-check.js', 'utf8').replaceAll(/^ *(\/\/.*\n)?/gm, '');

/** Vite copies what is in public/ as it is, outside the bundle. */
export function smallPublicFiles() {
  return {
    name: 'small-public-files',
    writeBundle({ dir }) {
      writeFileSync(`${dir}/icon.svg`, smallIcon());
      writeFileSync(`${dir}/browser-check.js`, smallBrowserCheck());
    },
  };
}

/** The pictures are written to be read. Their titles are for that too, as no page shows them. */
export function smallPictures() {
  return {
    name: 'small-pictures',
    generateBundle(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.fileName.endsWith('.svg')) file.source = minifySvg(file.source);
      }
    },
  };
}

export function licences() {
  return {
    name: 'licences',
    generateBundle() {
      const texts = SHIPPED_PACKAGES.map((name) => {
        const folder = `node_modules/${name}`;
        const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
        return `${name}\n\n${readFileSync(`${folder}/${file}`, 'utf8').trim()}\n`;
      });
      this.emitFile({ type: 'asset', fileName: 'licenses.txt', source: texts.join('\n-----\n\n') });
    },
  };
}

/** The chunks, and all that they need before they can run. */
export function withImports(bundle, chunks) {
  const all = new Set(chunks);
  for (const chunk of all) for (const name of chunk.imports) all.add(bundle[name]);
  return [...all];
}

/** The shell, the menu's bot, Coin Drop and its lesson, their styles, font and pictures, a result's prizes, and every cabinet. */
function firstFiles(bundle) {
  const chunks = withImports(
    bundle,
    Object.values(bundle).filter(
      (file) =>
        file.isEntry || /coin-drop\/classic\.ts$|attract\.ts$|coach\.ts$/.test(file.facadeModuleId),
    ),
  );
  const styles = chunks.flatMap((chunk) => [...chunk.viteMetadata.importedCss]);
  // The entry names every game's legend, but the page fetches only those that it shows.
  const pictures = chunks
    .flatMap((chunk) => (chunk.isEntry ? [] : [...chunk.viteMetadata.importedAssets]))
    // The later levels' sets are fetched while the first is played.
    .filter((name) => !bundle[name].originalFileNames.some((path) => path.includes('/art/sets/')));
  const isEarlyArt = (path) =>
    /graphics\/art\/(crosshair|mark|ring)\.svg|\/(cabinet|medal-\w+|trophy|pig-(happy|hurt)|us|roman|canadian|clock)\.svg|lilita.*\.woff2|\/en\.json|index\.html/.test(
      path,
    ) || pictures.includes(path);
  return [
    ...chunks,
    ...Object.values(bundle).filter(
      (file) =>
        styles.includes(file.fileName) ||
        [file.fileName, ...(file.originalFileNames ?? [])].some(isEarlyArt),
    ),
  ];
}

export function sizeBudget() {
  return {
    name: 'size-budget',
    writeBundle(_, bundle) {
      const sources = firstFiles(bundle).map((file) => file.code ?? file.source);
      const size = [...sources, smallIcon(), smallBrowserCheck()].reduce(
        (sum, source) => sum + gzipSync(source).length / 1000,
        0,
      );
      const line = `Before Coin Drop can be played: ${size.toFixed(1)} of ${BUDGET} kB gzipped`;
      if (size <= BUDGET) this.info(line);
      // Another zlib or a public address moves the figure a little, which must not stop a player.
      else if (process.env.STRICT_SIZE) this.error(`Over budget. ${line}`);
      else this.warn(`Over budget. ${line}`);
    },
  };
}
