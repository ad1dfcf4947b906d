import { fileURLToPath } from 'node:url';
import { readCatalogue } from '../../scripts/catalogues.js';
import { expect, test } from './fixtures';

const READER = fileURLToPath(
  new URL(
    '../../node_modules/@guidepup/virtual-screen-reader/lib/esm/index.browser.js',
    import.meta.url,
  ),
);

/** Runs in the page. It knows the arcade only by what the virtual screen reader speaks. */
async function listenAndPlay({ say, mostCoins }) {
  const { virtual } = await import('./reader.js');
  // The reader looks up the label of a dialog that has closed, from a root that is then no document.
  Element.prototype.getElementById = () => null;
  const rest = () => new Promise((resolve) => setTimeout(resolve));
  const spoken = [];
  async function hear() {
    const phrases = await virtual.spokenPhraseLog();
    spoken.push(...phrases);
    const text = phrases.join('\n');
    await virtual.clearSpokenPhraseLog();
    return text;
  }
  async function seek(pattern, move = 'next') {
    for (let moves = 0; moves < 200; moves++) {
      await virtual[move]();
      if (new RegExp(pattern).test(await hear())) return;
    }
    throw new Error(`Never heard ${pattern} in: ${spoken.slice(-30).join(' / ')}`);
  }
  async function press(pattern, move) {
    await seek(pattern, move);
    await virtual.act();
  }
  async function waitToHear(pattern) {
    let text = '';
    for (let frames = 0; frames < 3000 && !new RegExp(pattern).test(text); frames++) {
      window.clock.frame(100);
      await rest();
      text += await hear();
    }
    return text;
  }

  await virtual.start({ container: document.body });
  await press(`^link, ${say.settings}`);
  await waitToHear(`heading, ${say.settings}`);
  await press(`^checkbox, ${say.waitForMe}`);
  await press(`^link, ${say.back}`, 'previous');
  await waitToHear(`link, ${say.settings}`);
  await press(`^link, ${say.newGame}`, 'previous');

  let resting = say.take;
  let coins = 0;
  for (;;) {
    const words = await waitToHear(`${say.question}\\?|${say.record}`);
    if (!words.includes(`${say.question}?`)) break;
    const wanted = words.includes(say.hazard) || ++coins > mostCoins ? say.skip : say.take;
    if (wanted !== resting)
      await seek(`^button, ${wanted}`, wanted === say.skip ? 'next' : 'previous');
    resting = wanted;
    await virtual.act();
  }

  for (let frames = 0; frames < 10; frames++) window.clock.frame(100);
  await rest();
  // The result waits for a perfect run's show.
  await Promise.all(
    document
      .querySelector('.result')
      .getAnimations()
      .map(({ finished }) => finished),
  );
  await press(`^button, ${say.more}`);
  await press(`^link, ${say.highScores}`);
  await waitToHear(`heading, ${say.highScores}`);
  await seek(`^table, ${say.total}`);
  await seek('^row, 1 ');
  return spoken;
}

const textsOf = (language) =>
  Object.fromEntries(readCatalogue(language).map(({ id, text }) => [id, text]));

for (const { language, locale, or, end, mostCoins, score, heard, tag } of [
  {
    language: 'en',
    locale: 'en-GB',
    or: 'or',
    end: 'a win',
    mostCoins: Infinity,
    score: /1,280/,
    heard: [
      'polite: Starting in 3',
      'polite: Roman coin, $50. Take or Skip?',
      'polite: Level 2 passed $430',
      'dialog, Perfect!',
    ],
    tag: '@long',
  },
  {
    language: 'es',
    locale: 'es-MX',
    or: 'o',
    end: 'a result',
    mostCoins: 2,
    score: /\$20/,
    heard: ['polite: Moneda romana, $50', 'dialog, Fin'],
  },
]) {
  test.describe(`in a browser set to ${locale}`, () => {
    test.use({ locale });

    test(
      `a virtual screen reader goes from the first screen to ${end} and its place in the table`,
      { tag },
      async ({ arcade, page }) => {
        test.slow();
        const texts = textsOf(language);
        const [take, skip] = [texts['choice.take'], texts['choice.skip']];
        const say = {
          settings: texts.settings,
          back: texts.back,
          newGame: texts.newGame,
          more: texts['result.more'],
          highScores: texts.highScores,
          take,
          skip,
          waitForMe: texts['settings.waitForMe'],
          question: `${take} ${or} ${skip}`,
          hazard: texts['coin-drop.about.canadian'].split(',')[0],
          record: texts['result.record'],
          total: texts['coin-drop.classic.table'],
        };
        await page.route('**/reader.js', (route) => route.fulfill({ path: READER }));
        await arcade.open();
        const spoken = await page.evaluate(listenAndPlay, { say, mostCoins });
        const all = spoken.join('\n');
        for (const words of heard) expect(all).toContain(words);
        expect(spoken.at(-1)).toMatch(score);
        await expect(page.locator('html')).toHaveAttribute('lang', language);
      },
    );
  });
}
