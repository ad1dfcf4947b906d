import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { dressOfRun } from '../../src/controller/dressing';
import { layersOf } from '../../src/games/figures';
import { PIG } from '../../src/games/hosts';
import { still } from '../../src/graphics/sprites';
import { GHOST } from '../../src/runtime/live/ghost';
import { decodeLink, encodeLink } from '../../src/sharing/link';
import { postOf } from '../../src/sharing/post';
import { recordingOf } from '../../src/storage/replays';
import { cabinets, coinDrop } from '../support/games';
import { playedRun } from '../support/runs';
import { Tab } from '../support/tab';

const { dressed, later } = JSON.parse(readFileSync('tests/fixtures/links-v3-outfits.json', 'utf8'));
const HOST = still(PIG.calm, 'mascot');
const run = playedRun(coinDrop, 3);

async function inAPartyHat(route) {
  const tab = new Tab();
  tab.state.addProgress({ bought: { party: 15 } });
  tab.state.changeSettings({ outfit: { hat: 'party' } });
  return new Tab(route, { storage: tab.storage }).started();
}

const layersOn = async (tab, sprite) =>
  (await dressOfRun(tab.state, tab.state.run))?.sprite(sprite).layers;

test('a friend’s replay wears their prizes, or none, and never ours', async () => {
  const tab = await inAPartyHat(`replay/${dressed.link}/watch`);
  expect(tab.state.run.outfit).toEqual(dressed.outfit);
  expect(await layersOn(tab, HOST)).toEqual(layersOf(PIG.calm, dressed.outfit));
  const bare = encodeLink({ ...run, recording: recordingOf(run), score: run.result.score });
  expect(await layersOn(await inAPartyHat(`replay/${bare}/watch`), HOST)).toBeUndefined();
});

test('a link that wears what this version does not know opens without it', async () => {
  const tab = await inAPartyHat(`replay/${later.link}/watch`);
  expect(tab.state.run.outfit).toEqual({ hat: 'sombrero', pet: 'dragon', costume: 'cape' });
  expect(await layersOn(tab, HOST)).toEqual(layersOf(PIG.calm, { costume: 'cape' }));
  const odd = encodeLink({ ...run, claim: run.result, outfit: { hat: [1] } });
  expect(decodeLink(odd, cabinets)).toMatchObject({ game: 'coin-drop', outfit: undefined });
});

test('in a race each wears their own, and the ghost keeps its hat when the race is continued and saved', async () => {
  const tab = await inAPartyHat(`replay/${dressed.link}/race`);
  await tab.play(({ level }) => level > 1);
  const again = await new Tab(tab.close(), { storage: tab.storage }).started();
  expect(await layersOn(again, HOST)).toEqual(layersOf(PIG.calm, { hat: 'party' }));
  expect(await layersOn(again, GHOST)).toEqual(layersOf(GHOST.url, dressed.outfit));
  await again.play();
  expect(new Tab('', { storage: tab.storage }).state.runs[0].rival.outfit).toEqual(dressed.outfit);
});

test('an outfit changes nothing about how a run goes', async () => {
  const bare = await (await new Tab('coin-drop/play/classic').started()).play();
  expect(await (await inAPartyHat('coin-drop/play/classic')).play()).toEqual(bare);
});

test('a post carries the outfit, unless that would cost it the ghost', () => {
  const sent = (lines) =>
    decodeLink(
      postOf(run, lines, (code) => code, undefined, dressed.outfit)
        .text.split('\n')
        .at(-1),
      cabinets,
    );
  expect(sent([]).outfit).toEqual(dressed.outfit);
  const room = 2000 - postOf(run, [''], (code) => code).text.length;
  const squeezed = sent(['x'.repeat(room)]);
  expect([squeezed.outfit, squeezed.recording]).toEqual([undefined, recordingOf(run)]);
});
