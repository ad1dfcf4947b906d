import { phrase } from '../../../../audio/notation';
import { itemAt } from '../../../../core/lists';
import { spinning, still } from '../../../../graphics/sprites';
import pigCalm from '../../../shared/cast/pig-calm.svg';
import pigHappy from '../../../shared/cast/pig-happy.svg';
import pigHurt from '../../../shared/cast/pig-hurt.svg';
import us from '../../../shared/cast/us.svg';
import { ease, hop, type Act } from '../../view/act';
import skateboard from './art/skateboard.svg';
import vault from './art/vault.svg';
import { rules, type Catch } from './rules';

const PIG = { calm: still(pigCalm, 260), won: still(pigHappy, 260), lost: still(pigHurt, 260) };
const COIN = spinning(us, 92, '#e09a1a');
const BOARD = still(skateboard, 270);

export const catchCoins: Act<Catch> = {
  rules,
  backdrop: vault,
  picture: pigHappy,
  sprites: [...Object.values(PIG), COIN, BOARD],
  sounds: { clink: { notes: phrase('square', 0.05, 'G5 C6 - -') } },

  draw({ pig, coins, caught, caughtAt }, shot) {
    const { painter, time, fraction, outcome, since } = shot;
    const x = pig.x + pig.vx * fraction;
    const facing = pig.vx > 0 ? -1 : 1;
    const gulp = 0.15 * (1 - ease(time - caughtAt, 0.3));
    const girth = 1 + 0.05 * caught + gulp;
    // Won, it is so full that the board shoots out from under it. Lost, the coin bounces on to its head.
    const slip = outcome === 'won' ? ease(since, 0.6) : 0;
    const bonk = outcome === 'lost' ? ease(since - 0.5, 0.15) : 0;
    const face = outcome === 'won' ? PIG.won : PIG[bonk > 0 ? 'lost' : 'calm'];
    painter.pose(BOARD, x + slip * 900, pig.y + 112, -slip);
    painter.pose(
      face,
      x,
      pig.y - 15 + bonk * 30 + slip * (30 - 70 * hop(shot)),
      -0.012 * pig.vx,
      facing * (girth + 0.3 * slip + 0.2 * bonk),
      girth + 0.3 * slip - 0.35 * bonk,
    );

    for (let index = 0; index < coins.length; index++) {
      const coin = itemAt(coins, index);
      const flight = index === 0 && outcome === 'lost' ? Math.min(1, since / 0.5) : 0;
      const y = coin.y + coin.vy * fraction - flight * (1500 * (1 - flight) + 110 - 50 * bonk);
      painter.draw(COIN, Math.floor(12 + time * 24), coin.x + (x - coin.x) * flight, y);
    }
  },
};
