// Builds the whole arcade as one page, which needs no server and makes no request.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import react from '@vitejs/plugin-react';
import { JSDOM } from 'jsdom';
import { build } from 'vite';
import { licences, minifySvg } from './buildPlugins.js';
import { catalogues } from './catalogues.js';
import { publicAddress } from './publicAddress.js';

const svgAddress = (path) =>
  `data:image/svg+xml;base64,${Buffer.from(minifySvg(readFileSync(path))).toString('base64')}`;

/** Vite would inline the pictures as they are written, with their titles and comments. */
function smallInlinePictures() {
  return {
    name: 'small-inline-pictures',
    enforce: 'pre',
    load: (id) => (id.endsWith('.svg') ? `export default '${svgAddress(id)}';` : undefined),
  };
}

/** The page's own scripts and styles are allowed by their hashes, and the network not at all. */
function policyFor(page) {
  const hashes = (selector) =>
    [...page.querySelectorAll(selector)]
      .map(({ textContent }) => createHash('sha256').update(textContent).digest('base64'))
      .map((hash) => `'sha256-${hash}'`)
      .join(' ');
  return [
    "default-src 'none'",
    `script-src ${hashes('script')}`,
    `style-src ${hashes('style')}`,
    'img-src data:',
    'font-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

/** Takes the built files by name, and returns index.html with the others inside it. */
function inline(files) {
  const dom = new JSDOM(files.get('index.html'));
  const page = dom.window.document;
  const create = (tag, properties) => Object.assign(page.createElement(tag), properties);
  const read = (address) => {
    const name = address.replace(/^\.\//, '');
    return files.get(name) ?? readFileSync(`public/${name}`, 'utf8');
  };

  for (const script of page.querySelectorAll('script[src]')) {
    // These two would end or derail the element, and can stand only in a string or a pattern.
    script.textContent = read(script.src).replaceAll(/<(?=\/script|!--)/gi, String.raw`\x3C`);
    // An inline script cannot be deferred, so it goes after what it needs.
    if (script.defer) page.body.append(script);
    for (const name of ['src', 'defer', 'crossorigin']) script.removeAttribute(name);
  }
  for (const link of page.querySelectorAll('link')) {
    if (link.rel === 'stylesheet')
      link.replaceWith(create('style', { textContent: read(link.href) }));
    else if (link.rel === 'icon') link.href = svgAddress(`public/${link.href}`);
    else link.remove();
  }
  if (!page.querySelector('[property="og:image"][content^=http]')) {
    for (const tag of page.querySelectorAll('[property^="og:image"]')) tag.remove();
  }

  // The message is in English, and the script is already here.
  page.querySelector('.loading').classList.add('late');

  const policy = create('meta', { httpEquiv: 'Content-Security-Policy', content: policyFor(page) });
  page.querySelector('[charset]').after(policy);
  page.body.append(page.createComment(`\nLicences\n\n${files.get('licenses.txt')}`));
  return dom.serialize();
}

/** `target` lists the oldest browsers, as for the site. */
export async function buildSingleFile(target) {
  const { output } = await build({
    configFile: false,
    logLevel: 'warn',
    base: './',
    define: { 'import.meta.env.IS_SINGLE_FILE': 'true' },
    plugins: [react(), catalogues(), smallInlinePictures(), licences(), publicAddress()],
    build: {
      target,
      write: false,
      assetsInlineLimit: Infinity,
      chunkSizeWarningLimit: Infinity,
      cssCodeSplit: false,
      modulePreload: false,
      reportCompressedSize: false,
      rolldownOptions: { checks: { pluginTimings: false }, output: { codeSplitting: false } },
    },
  });
  return inline(new Map(output.map((file) => [file.fileName, String(file.code ?? file.source)])));
}
