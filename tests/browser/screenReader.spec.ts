import { fileURLToPath } from 'node:url';
import { expect, test } from './fixtures';

const READER = fileURLToPath(
  new URL(
    '../../node_modules/@guidepup/virtual-screen-reader/lib/esm/index.browser.js',
    import.meta.url,
  ),
);

/** Runs in the page. It knows the arcade only by what the virtual screen reader speaks. */
async function listenAndPlay() {
  const { virtual } = await import('./reader.js');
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
      if (pattern.test(await hear())) return;
    }
    throw new Error(`Never heard ${pattern} in: ${spoken.slice(-30).join(' / ')}`);
  }
  async function press(pattern, move) {
    await seek(pattern, move);
    await virtual.act();
  }
  async function waitToHear(pattern) {
    let text = '';
    for (let frames = 0; frames < 3000 && !pattern.test(text); frames++) {
      window.clock.frame(100);
      await rest();
      text += await hear();
    }
    return text;
  }

  await virtual.start({ container: document.body });
  await press(/^link, Settings/);
  await waitToHear(/heading, Settings/);
  await press(/^checkbox, Wait for me/);
  await press(/^link, Back/, 'previous');
  await waitToHear(/link, Settings/);
  await press(/^link, New Game/, 'previous');

  let resting = 'Take';
  for (;;) {
    const words = await waitToHear(/Take or Skip\?|Score \$[\d,]+\. New record/);
    if (!words.includes('Take or Skip?')) break;
    const wanted = /resets the score/.test(words) ? 'Skip' : 'Take';
    if (wanted !== resting)
      await seek(new RegExp(`^button, ${wanted}`), wanted === 'Skip' ? 'next' : 'previous');
    resting = wanted;
    await virtual.act();
  }

  for (let frames = 0; frames < 10; frames++) window.clock.frame(100);
  await rest();
  await press(/^link, High Scores/);
  await waitToHear(/heading, High Scores/);
  await seek(/^table, Total/);
  await seek(/^row, 1 /);
  return spoken;
}

test('a virtual screen reader goes from the first screen to a win and its place in the table', async ({
  arcade,
  page,
}) => {
  test.slow();
  await page.route('**/reader.js', (route) => route.fulfill({ path: READER }));
  await arcade.open();
  const spoken = await page.evaluate(listenAndPlay);
  const all = spoken.join('\n');
  expect(all).toContain('polite: Starting in 3');
  expect(all).toContain('polite: Roman coin, $50. Take or Skip?');
  expect(all).toContain('polite: Level 2 passed $430');
  expect(all).toMatch(/dialog, Perfect!/);
  expect(spoken.at(-1)).toMatch(/untimed \$1,280/);
});
