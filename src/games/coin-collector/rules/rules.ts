import type { Choice, Rules } from '../../../core/game';
import { WAYS } from '../../../core/grid';
import { headingOf, IDLE, steering } from '../../../core/input';
import type { Scene } from '../../../core/scene';
import { cellsOf, safeWalk } from '../../../core/wayfinding';
import { counted } from '../../../core/words';
import { startGame, stepGame } from './coinCollectorGame';
import type { CoinCollectorGame, CollectorEvent } from './coinCollectorGame';
import { isStill } from './player';
import { statusOf } from './status';
import { SQUARE } from './square';
import { PLAYER } from './tuning';

function sceneOf({ player, things }: CoinCollectorGame): Scene {
  return { player, things };
}

/** The first thing met by walking straight from a cell. */
function whatLies({ things }: CoinCollectorGame, from: number, x: number, y: number): string {
  for (let steps = 1; ; steps++) {
    const cell = SQUARE.beside(from, x * steps, y * steps);
    if (cell === undefined) return steps === 1 ? 'wall' : 'clear';
    const thing = things.find((candidate) => cellsOf(candidate, SQUARE).includes(cell));
    if (!thing) continue;
    const name = thing.kind === 'cat' ? 'cat’s path' : thing.label;
    const warning = thing.role === 'hazard' && steps === 1 ? 'danger, ' : '';
    return `${warning}${name} in ${counted(steps, 'step')}`;
  }
}

function fourWays(game: CoinCollectorGame): Choice[] {
  const here = SQUARE.cellAt(game.player);
  const best = safeWalk(sceneOf(game), SQUARE)?.[0];
  return WAYS.map(({ way, name, x, y }) => {
    const next = SQUARE.beside(here, x, y);
    const about = whatLies(game, here, x, y);
    if (next === undefined) return { label: name, way, about, input: IDLE, ticks: 1 };
    return {
      label: name,
      way,
      about: next === best ? `best way, ${about}` : about,
      input: steering(headingOf(x, y)),
      ticks: SQUARE.stride / PLAYER.speed,
    };
  });
}

export const rules: Rules<CoinCollectorGame, CollectorEvent> = {
  start: startGame,
  step: stepGame,
  status: statusOf,
  scene: sceneOf,
  choices: (game) =>
    game.readyTicks === 0 && !game.fate && isStill(game.player) ? fourWays(game) : [],
};
