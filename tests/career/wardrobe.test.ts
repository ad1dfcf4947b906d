import { describe, expect, test } from 'vitest';
import { PRIZES } from '../../src/career/prizes';
import { CHARACTERS } from '../../src/games/characters';
import { layersOf } from '../../src/games/figures';
import { MOUSE, PIG } from '../../src/games/hosts';
import { prizePicture } from '../../src/games/prizePictures';
import { Trail } from '../../src/games/shared/view/trail';
import { dressSprite } from '../../src/games/wardrobe';
import { mascotIn } from '../../src/graphics/mascot';
import { ghostOf } from '../../src/graphics/ghostOf';
import { still } from '../../src/graphics/sprites';
import { GHOST } from '../../src/runtime/live/ghost';
import { REPERTOIRE } from '../../src/games/prime-time/repertoire';
import { everyMode } from '../support/games';
import { blindPainter } from '../support/painter';

const EVERYTHING = {
  hat: 'party',
  costume: 'wings',
  character: 'rubber',
  crosshair: 'radar',
  shower: 'fish',
};
const idsIn = (slot) => PRIZES.filter((prize) => prize.slot === slot).map(({ id }) => id);
const urlsOf = (layers) => layers?.map(({ url }) => url);
const cast = import.meta.glob('../../src/games/shared/cast/{hero,pig}-*.svg', {
  eager: true,
  import: 'default',
});

test('a hat sits on every pose of the pig and the mouse, and on all of a party’s cast, and none of them moves or grows', () => {
  for (const picture of [...Object.values(cast), ...CHARACTERS.map((one) => one.picture)]) {
    const [body, hat] = layersOf(picture, { hat: 'party' });
    expect(body).toMatchObject({ url: picture, x: 0, y: 0, width: 1, turn: 0 });
    expect(hat.url).toBe(prizePicture('party'));
    expect(hat.y).toBeLessThan(-0.3);
  }
});

test.each(idsIn('character'))('the %s stands in for the mouse, and is no larger', (character) => {
  for (const [path, picture] of Object.entries(cast)) {
    const [standIn] = layersOf(picture, { character }) ?? [];
    expect(standIn?.url.includes(character) && standIn.width <= 1).toBe(
      path.includes('hero') || undefined,
    );
  }
});

describe.each(everyMode.map((game) => [`${game.cabinet.id} ${game.mode}`, game]))(
  '%s',
  (_, game) => {
    const view = game.createView(game.words);
    const later = view.artDue
      ? REPERTOIRE.flatMap((round) => round.view.sprites)
      : view.laterSprites;
    const sprites = [...view.sprites, ...(later ?? [])];
    const outfit = Object.fromEntries(
      Object.entries(EVERYTHING).filter(([slot]) => game.cabinet.prizeSlots.includes(slot)),
    );
    const changed = sprites.filter((sprite) => dressSprite(sprite, outfit, {}) !== sprite);

    test('shows its prizes, and no reward, hazard or loss looks any different', () => {
      expect(changed.some(({ slot }) => slot === 'shower')).toBe('shower' in outfit);
      expect(changed.some(({ url }) => Object.values(cast).includes(url))).toBe('hat' in outfit);
      const others = changed.filter(({ url }) => !Object.values(cast).includes(url));
      for (const { url } of others)
        expect(url).toMatch(/\/(dollar|spark|feather|spring|scrap|top-hat)\.svg/);
    });
  },
);

test('a ghost wears its sender’s hat, and never the player’s', () => {
  for (const ghost of [GHOST, ghostOf(MOUSE.calm), ghostOf(PIG.calm)])
    expect(dressSprite(ghost, EVERYTHING, {})).toBe(ghost);
  expect(urlsOf(dressSprite(GHOST, EVERYTHING, { hat: 'cone' }).layers)).toEqual([
    GHOST.url,
    prizePicture('cone'),
  ]);
});

test('a mascot shrinks on its feet only as far as keeps its hat in the window', () => {
  const place = { x: 0, y: 0, width: 110, height: 100 };
  const pig = dressSprite(still(PIG.calm, 'mascot'), { hat: 'wizard' }, {});
  const mouse = dressSprite(still(MOUSE.calm, 96), { hat: 'wizard' }, {});
  const bare = mascotIn(place, 0, [mouse]);
  expect(bare).toEqual({ x: 55, y: 50, size: 110 });
  expect(mascotIn(place, -200, [pig])).toEqual(bare);
  const { y, size } = mascotIn(place, 0, [pig]);
  const hat = pig.layers.at(-1);
  expect(y + size * (hat.y - hat.height / 2)).toBeCloseTo(0);
  expect(y + 0.4 * size).toBeCloseTo(bare.y + 0.4 * bare.size);
});

test('a trail is a few marks however far the leap, and is soon gone', () => {
  const trail = new Trail('hearts');
  const marksAfter = (place, elapsed) => {
    let marks = 0;
    trail.draw(place, elapsed, blindPainter({ draw: () => marks++ }));
    return marks;
  };
  const far = { x: 5000, y: 0 };
  expect([marksAfter({ x: 0, y: 0 }, 0), marksAfter(far, 0), marksAfter(far, 1.3)]).toEqual([
    0, 12, 0,
  ]);
});
