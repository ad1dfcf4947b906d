import { cardAt } from '../../../core/deck';
import type { SetupParameters } from '../../../core/game';
import { itemAt } from '../../../core/lists';
import { Random } from '../../../core/random';
import type { Microgame, Tier } from './microgame';
import type { Format } from './versions';

export type FormatId = 'classic' | 'daily' | 'practice' | 'turn';

export interface RoundPlan {
  microgame: Microgame;
  tier: Tier;
  pace: number;
  /** What lays the round out, if not the show's seed. */
  seed?: number;
}

/** One mode of one version: its tuning, its microgames, and what each of its rounds is. */
export interface Schedule {
  format: Format;
  microgames: readonly Microgame[];
  planOf(seed: number, round: number): RoundPlan;
}

/** Each control's cards keep their order, and take one place each in equal parts of the deck. */
function spreadByControl(deck: readonly Microgame[], random: Random): Microgame[] {
  const placed = deck.map((card) => {
    const suit = deck.filter(({ scheme }) => scheme === card.scheme);
    return { card, place: (suit.indexOf(card) + random.between(0.25, 0.75)) / suit.length };
  });
  return placed.toSorted((one, other) => one.place - other.place).map(({ card }) => card);
}

function deal(
  cards: readonly Microgame[],
  seed: number,
  index: number,
  variesControls = false,
): Microgame {
  return cardAt(index, cards.length, (lap) => {
    const random = new Random(seed, `deck ${cards.length} ${lap}`);
    const shuffled = random.shuffled(cards);
    return variesControls ? spreadByControl(shuffled, random) : shuffled;
  });
}

function dealRound(
  all: readonly Microgame[],
  seed: number,
  round: number,
  { roundsABoss, variesControls }: Format,
): Microgame {
  const bosses = all.filter(({ isBoss }) => isBoss);
  const bossesPast = bosses.length > 0 ? Math.floor(round / roundsABoss) : 0;
  return round % roundsABoss === 0 && bosses.length > 0
    ? deal(bosses, seed, bossesPast - 1)
    : deal(
        all.filter(({ isBoss }) => !isBoss),
        seed,
        round - 1 - bossesPast,
        variesControls,
      );
}

function tierAt(step: number): Tier {
  return itemAt([1, 2, 3] as const, Math.min(2, step));
}

export function scheduleOf(
  id: FormatId,
  format: Format,
  microgames: readonly Microgame[],
  parameters: SetupParameters,
): Schedule {
  const { roundsAStep, paceAStep, topPace = Infinity, roundsABoss, bossTier } = format;
  const { firstPace = 1, firstTier = 1, roundsATier = roundsAStep } = format;
  const stepOf = (round: number): number => Math.floor((round - 1) / roundsAStep);
  const paceOf = (round: number): number =>
    Math.min(topPace, firstPace + paceAStep * stepOf(round));

  function dealt(seed: number, round: number): RoundPlan {
    const microgame = dealRound(microgames, seed, round, format);
    const tier = microgame.isBoss
      ? (bossTier ?? tierAt(round / roundsABoss - 1))
      : tierAt(firstTier - 1 + Math.floor((round - 1) / roundsATier));
    return { microgame, tier, pace: paceOf(round) };
  }

  /** The chosen microgame goes through its tiers, and then again faster. */
  function practised(_: number, round: number): RoundPlan {
    const microgame =
      microgames.find((one) => one.id === parameters['round']) ?? itemAt(microgames, 0);
    return { microgame, tier: tierAt((round - 1) % roundsAStep), pace: paceOf(round) };
  }

  /** One round of a show that players pass between them. It comes after `turnsBefore` others. */
  function passedOn(seed: number): RoundPlan {
    const turnsBefore = Number(parameters['turnsBefore'] ?? 0);
    // Each show has a block of seeds, one for each of its turns. Version 1's replays depend on it.
    const first = seed - (seed % 256);
    return { ...dealt(first, turnsBefore + 1), seed: first + turnsBefore };
  }

  const planners = { classic: dealt, daily: dealt, practice: practised, turn: passedOn };
  return { format, microgames, planOf: planners[id] };
}
