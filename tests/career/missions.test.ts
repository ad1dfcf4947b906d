import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  currentMissions,
  isFinishedBy,
  missionById,
  missionsLeft,
  missionsOf,
  missionsOfRun,
  nearestMission,
  swapOf,
} from '../../src/career/missions';
import { joinProgress, newFeats, NO_PROGRESS } from '../../src/career/progress';
import { autoplay } from '../../src/core/bots/autoplay';
import { SKILLS } from '../../src/core/bots/bot';
import { loadRules } from '../../src/core/cabinet';
import { IDLE } from '../../src/core/input';
import { parseRoute } from '../../src/store/routes';
import { addressOfMission, lineOfMission } from '../../src/ui/missions/missionText';
import { cabinets, coinDrop, everyMode } from '../support/games';
import { firstSeedFor, setupOfMission } from '../support/missionPlayer';

const all = cabinets.flatMap(missionsOf);
const ONE_GAME = [coinDrop.cabinet];

const idsOn = (progress, shown) => currentMissions(progress, shown).map(({ id }) => id);
const finishing = (progress, mission, run = '') =>
  joinProgress(progress, { feats: newFeats(progress, 'mission', [mission], run) });

test('there are 64 or more, with ids of their own, in every mode that a player can start', () => {
  expect(new Set(all.map(({ id }) => id)).size).toBe(all.length);
  expect(all.length).toBeGreaterThanOrEqual(64);
  const without = everyMode.filter(({ cabinet, mode }) =>
    missionsOf(cabinet).every((mission) => mission.mode !== mode),
  );
  expect(without.map(({ cabinet, mode }) => [cabinet.id, mode])).toEqual([['prime-time', 'turn']]);
});

describe.each(all)('$id', (mission) => {
  test('has a line, and an address that starts its mode', () => {
    expect(lineOfMission(mission)).toMatch(/^[A-Z][^{}]{7,42}$/);
    const { screen, cabinet, mode = cabinet.dailyMode } = parseRoute(addressOfMission(mission, {}));
    expect(['play', 'daily', 'practise']).toContain(screen);
    expect([cabinet, mode]).toEqual([mission.cabinet, mission.mode]);
  });

  test('can be finished in real time and in wait-for-me, but not by doing nothing', async () => {
    expect(await firstSeedFor(mission, 'expert')).toBeDefined();
    expect(await firstSeedFor(mission, 'untimed')).toBeDefined();
    const game = await loadRules(mission.cabinet, setupOfMission(mission, 1));
    const { simulation } = autoplay(game, 1, SKILLS.novice, { bot: () => IDLE });
    expect(isFinishedBy(simulation.status.counts, mission)).toBe(false);
  });
});

describe('the offer', () => {
  test('leads a newcomer to four US coins in Classic', () => {
    const first = nearestMission(NO_PROGRESS, cabinets, coinDrop.cabinet);
    expect([lineOfMission(first), first.mode]).toEqual(['Grab 4 US coins', 'classic']);
  });

  test('is nearest where a run has come closest, unless a game is preferred', () => {
    const progress = { ...NO_PROGRESS, missionBests: { 'duck-hunter/rubberDucks': 7 } };
    expect(nearestMission(progress, cabinets).id).toBe('duck-hunter/rubberDucks');
    expect(nearestMission(progress, cabinets, coinDrop.cabinet).id).toBe('coin-drop/usCoins');
  });

  test.each([
    ['every game', cabinets],
    ['one game', ONE_GAME],
  ])('of %s changes only by the one that is finished or swapped, to the last', (_, shown) => {
    const step = fc.record({ place: fc.nat(2), swaps: fc.boolean() });
    fc.assert(
      fc.property(fc.infiniteStream(step), (steps) => {
        let progress = NO_PROGRESS;
        for (const { place, swaps } of steps) {
          const offer = currentMissions(progress, shown);
          expect(offer).toHaveLength(Math.min(3, missionsLeft(progress, shown).length));
          if (offer.length === 0) break;
          const mission = offer[place % offer.length];
          const swap = swaps && swapOf(progress, shown, mission);
          progress = swap ? joinProgress(progress, swap) : finishing(progress, mission);
          const after = idsOn(progress, shown);
          expect(offer.filter(({ id }) => !after.includes(id))).toEqual([mission]);
        }
      }),
      { seed: 27, numRuns: 20 },
    );
  });

  test('has three games for as long as three have missions left', () => {
    let progress = NO_PROGRESS;
    const gamesIn = (missions) => new Set(missions.map(({ cabinet }) => cabinet)).size;
    while (gamesIn(missionsLeft(progress, cabinets)) >= 3) {
      const offer = currentMissions(progress, cabinets);
      expect(gamesIn(offer)).toBe(3);
      progress = finishing(progress, offer[2]);
    }
  });

  test('brings a swapped mission back before long', () => {
    const swapped = missionById('coin-drop/usCoins');
    let progress = joinProgress(NO_PROGRESS, swapOf(NO_PROGRESS, cabinets, swapped));
    let finished = 0;
    for (; !idsOn(progress, cabinets).includes(swapped.id); finished++)
      progress = finishing(progress, currentMissions(progress, cabinets)[0]);
    expect(finished).toBeGreaterThan(5);
    expect(finished).toBeLessThan(25);
  });

  test('keeps a replacement for the next run', () => {
    const idsFor = (progress, id) =>
      missionsOfRun(progress, ONE_GAME, { ...coinDrop, id, setup: coinDrop.setupFor(1) }).map(
        (mission) => mission.id,
      );
    const progress = finishing(NO_PROGRESS, missionById('coin-drop/usCoins'), 'first');
    expect(idsFor(progress, 'first')).toEqual(['coin-drop/usCoins', 'coin-drop/clock']);
    expect(idsFor(progress, 'second')).toEqual(['coin-drop/clock', 'coin-drop/inARow']);
  });
});

test('a mission that counts in any difficulty starts the player’s own', () => {
  const startedBy = (isWanted) =>
    addressOfMission(
      all.find((one) => one.cabinet.id === 'coin-collector' && isWanted(one)),
      { 'coin-collector': 'hard' },
    );
  expect(startedBy(({ modes }) => modes.length === 3)).toBe('#/coin-collector/play/hard');
  expect(startedBy(({ mode }) => mode === 'night')).toBe('#/coin-collector/play/night');
});
