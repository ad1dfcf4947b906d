// Draws public/cover.jpg, the picture that chat apps show beside a link, from the games' own art.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { launchChromium } from './chromium.js';

const SIZE = { width: 1200, height: 630 };
const FONT = 'node_modules/@fontsource/lilita-one/files/lilita-one-latin-400-normal.woff2';

const inline = (path, type = 'image/svg+xml') =>
  `data:${type};base64,${readFileSync(path).toString('base64')}`;
const cast = (name, style) =>
  `<img src="${inline(`src/games/shared/cast/${name}.svg`)}" style="position: absolute; ${style}">`;
const cabinets = readdirSync('src/games')
  .map((game) => `src/games/${game}/art/cabinet.svg`)
  .filter((path) => existsSync(path));

const html = `<style>
  @font-face { font-family: Display; src: url(${inline(FONT, 'font/woff2')}); }
  body {
    display: grid; place-content: center; justify-items: center; gap: 22px; height: 100vh; margin: 0;
    overflow: hidden;
    background: radial-gradient(#1b0b3300 30%, #1b0b3399),
      url(${inline('src/games/coin-drop/art/stage.svg')}) center 46% / 1900px;
  }
  h1 {
    position: relative; margin: 0; padding: 44px 64px 52px; border: 6px solid #2a0f3d; border-radius: 48px;
    color: #ffc933; background: repeating-conic-gradient(#a3135a 0 10deg, #7d0f4f 0 20deg);
    box-shadow: inset 0 0 0 24px #d98a12, inset 0 0 0 29px #2a0f3d, 0 12px 30px #000b;
    font: 104px/1 Display; text-transform: uppercase; rotate: -2deg;
    -webkit-text-stroke: 16px #2a0f3d; paint-order: stroke; text-shadow: 0 16px #c21d69;
  }
  h1::before {
    content: ''; position: absolute; inset: 6px; border: 13px dotted #fffbe6; border-radius: 38px;
    filter: drop-shadow(0 0 6px #fff08a);
  }
  img { filter: drop-shadow(0 8px 10px #0009); }
  div img { width: ${Math.min(250, 820 / cabinets.length)}px; }
</style>
<h1>Coin Drop Arcade</h1>
<div>${cabinets.map((path) => `<img src="${inline(path)}">`).join('')}</div>
${cast('pig-happy', 'left: 6px; bottom: 26px; width: 210px; rotate: -6deg')}
${cast('hero-cheer', 'right: 6px; bottom: 26px; width: 200px; rotate: 5deg')}
${cast('us', 'left: 70px; top: 280px; width: 90px; rotate: -15deg')}
${cast('rubber-1', 'right: 30px; top: 250px; width: 140px; scale: -1 1')}`;

const browser = await launchChromium(['--disable-gpu']);
try {
  const page = await browser.newPage({ viewport: SIZE });
  await page.setContent(html);
  await page.evaluate(() => document.fonts.ready);
  await page.screenshot({ path: 'public/cover.jpg', quality: 62 });
} finally {
  await browser.close();
}
