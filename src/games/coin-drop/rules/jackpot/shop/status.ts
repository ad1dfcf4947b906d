import type { Banner, ShopWindow, Status } from '../../../../../core/game';
import { dollars, figure, message, type Message } from '../../../../../core/message';
import { comboMeterGauges } from '../../../../shared/rules/combo';
import { jackpotStatus } from '../status';
import { lineOf } from './choices';
import { setIn } from './families';
import { afterBuying, pickedOffer } from './shop';
import { safeOf, type Shop, type ShopGame } from './state';
import { planOfWave, SLOTS } from './tuning';

function passedBanner({ wave, pot }: ShopGame): Banner {
  return {
    lead: message('passed', { level: wave.number }),
    title: dollars(wave.tally.score),
    detail: message('banked', { amount: pot }),
  };
}

function windowOf(game: ShopGame, shop: Shop): ShopWindow {
  const { wave, pot } = game;
  const after = afterBuying(game, shop, pickedOffer(shop));
  const values = { cost: pot - after.pot, risk: after.pot - safeOf(after) };
  return {
    figures: [
      { id: 'banked', value: dollars(pot) },
      { id: 'lastWave', value: dollars(wave.tally.score) },
      { id: 'nextGoal', value: dollars(planOfWave(wave.number + 1).goal) },
    ],
    stake: message(values.cost > 0 ? 'shop.payAndRisk' : 'shop.risk', values),
  };
}

/** What is on no readout, for the status key. */
function gaugesOf({ wave, combo, perks }: ShopGame): Message[] {
  const set = setIn(perks);
  return [
    message('spoken.readout', { label: message('readout.level'), value: figure(wave.number) }),
    ...comboMeterGauges(combo),
    ...perks.map(({ id }) => message(`choice.${id}`)),
    ...(set.bonus > 0 ? [message('shop.makesSet', set)] : []),
  ];
}

export function statusOf(game: ShopGame): Status {
  const { phase, perks, shop } = game;
  const status = jackpotStatus(game, safeOf(game));
  const kinds = status.lesson?.kinds ?? [];
  return {
    ...status,
    counts: { ...status.counts, ...game.counts },
    lesson: { kinds: [...kinds, 'change'] },
    speech: { gauges: gaugesOf(game) },
    banner: phase === 'between' ? passedBanner(game) : status.banner,
    build: {
      perks: perks.map((held) => ({ id: held.id, stars: held.stars, about: lineOf(held) })),
      slots: SLOTS,
      shop: shop ? windowOf(game, shop) : undefined,
    },
  };
}
