import type { Banner, Result, Status } from '../../../../core/game';
import { figure, message, outOf } from '../../../../core/message';
import { longestComboFact, multiplierOf } from '../../../shared/rules/combo';
import { isUrgent, secondsLeft } from '../timer';
import { coinsToOpen, type NightMap, type NightRun } from './state';
import { COINS_A_MAP, COINS_TO_SPARE } from './tuning';

const PHASES = { intro: 'countdown', playing: 'playing', exit: 'between' } as const;

function bannerOf({ number, plan: { place, debut } }: NightMap): Banner {
  return {
    lead: message(`place.${place}`),
    title: message('map', { number }),
    detail: debut && message(`debut.${debut}`),
  };
}

/** The legend has room for the first few: the newest hazard, or else all of them. */
function kindsOn({ plan: { debut, hazards } }: NightMap): string[] {
  const cheese = hazards.follower ? ['cheese', 'fleeing'] : [];
  const lead = debut ? [debut, 'coin', 'gem', 'gate'] : [];
  return [...new Set([...lead, ...Object.keys(hazards), 'coin', 'gem', 'gate', ...cheese])];
}

export function nightStatusOf(run: NightRun): Status {
  const { map, timer, combo, score, banked, lives, mapsCleared, fate } = run;
  const needed = COINS_A_MAP - COINS_TO_SPARE;
  const gathered = needed - coinsToOpen(run);
  const resultOf = (worth: number, outcome: Result['outcome']): Result => ({
    score: worth,
    tieBreak: [mapsCleared],
    levels: [],
    outcome,
  });
  const status: Status = {
    phase: PHASES[run.stage],
    scheme: 'steering',
    kinds: kindsOn(map),
    level: map.number,
    score,
    total: score,
    secondsLeft: secondsLeft(timer),
    multiplier: multiplierOf(combo),
    lives,
    readouts: [
      {
        id: 'time',
        value: figure(secondsLeft(timer)),
        isMain: true,
        isUrgent: !fate && isUrgent(timer),
      },
      {
        id: run.isGateOpen ? 'gate' : 'coins',
        value: run.isGateOpen ? message('gate.open') : outOf(gathered, needed),
        share: gathered / needed,
        flank: 'left',
      },
      { id: 'score', value: figure(score), isTotal: true },
      { id: 'map', value: figure(map.number) },
      {
        id: 'lives',
        value: figure(lives),
        icon: 'heart',
        flank: 'right',
        isUrgent: !fate && lives === 1,
      },
    ],
    banner: run.stage === 'intro' ? bannerOf(map) : undefined,
    result: mapsCleared > 0 ? resultOf(banked, 'unfinished') : undefined,
  };
  if (!fate) return status;
  return {
    ...status,
    phase: 'over',
    result: resultOf(score, 'lost'),
    ending: {
      id: fate,
      values: { number: map.number },
      facts: [{ id: 'maps', value: figure(mapsCleared) }, longestComboFact(combo)],
    },
  };
}
