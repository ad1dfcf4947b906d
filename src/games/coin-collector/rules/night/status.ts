import type { Banner, Result, Status } from '../../../../core/game';
import { figure, message, outOf, points, type Message } from '../../../../core/message';
import { secondsShown } from '../../../../core/time';
import { comboMeterGauges, multiplierOf } from '../../../shared/rules/combo';
import { countFact } from '../../../shared/rules/counts';
import { marksAfter } from '../../../shared/rules/marks';
import { isUrgent, secondsLeft } from '../timer';
import type { NightMap, NightRun } from './state';
import { CLOCK_TICKS, COINS_TO_OPEN } from './tuning';

const PHASES = { intro: 'countdown', playing: 'playing', exit: 'between' } as const;

function bannerOf({ map: { number, plan }, startBonus }: NightRun): Banner {
  const { place, debut, tip = debut } = plan;
  return {
    lead:
      startBonus > 0
        ? message('startBonus', { points: points(startBonus) })
        : message(`place.${place}`),
    title: message('map', { number }),
    detail: tip ? message(`debut.${tip}`) : undefined,
  };
}

/** The field shows these on the gate and in the banner. */
function gaugesOf({ map, gathered, isGateOpen }: NightRun): Message[] {
  const spoken = (id: string, value: Message): Message =>
    message('spoken.readout', { label: message(`readout.${id}`), value });
  return [
    isGateOpen
      ? spoken('gate', message('gate.open'))
      : spoken('coins', outOf(gathered, COINS_TO_OPEN)),
    spoken('map', figure(map.number)),
  ];
}

/** The legend has room for the first few, so what has been known since map 1 comes last. */
function kindsOn({ plan: { hazards } }: NightMap): string[] {
  const { patroller, ...newer } = hazards;
  return [
    ...Object.keys(newer),
    ...(hazards.follower ? ['cheese'] : []),
    ...(patroller ? ['patroller'] : []),
    ...(hazards.follower ? ['fleeing'] : []),
    'coin',
    'gem',
    'gate',
  ];
}

export function nightStatusOf(run: NightRun): Status {
  const { map, timer, combo, score, banked, lives, mapsCleared, fate } = run;
  const resultOf = (worth: number, outcome: Result['outcome']): Result => ({
    score: worth,
    tieBreak: [mapsCleared],
    levels: [],
    outcome,
  });
  const counts = { ...run.counts, maps: mapsCleared, longestCombo: combo.longest };
  const status: Status = {
    phase: PHASES[run.stage],
    scheme: 'steering',
    lesson: { kinds: kindsOn(map) },
    level: map.number,
    score,
    total: score,
    counts,
    figures: { secondsLeft: secondsLeft(timer), multiplier: multiplierOf(combo), lives },
    rounds: { marks: marksAfter(mapsCleared, fate !== null) },
    speech: { gauges: [...gaugesOf(run), ...comboMeterGauges(combo)] },
    readouts: [
      { id: 'score', value: figure(score), isMain: true, isTotal: true },
      {
        id: 'time',
        value: figure(secondsLeft(timer)),
        share: secondsLeft(timer) / secondsShown(CLOCK_TICKS),
        flank: 'left',
        isUrgent: !fate && isUrgent(timer),
      },
      {
        id: 'lives',
        value: figure(lives),
        icon: 'heart',
        flank: 'right',
        isUrgent: !fate && lives === 1,
      },
    ],
    banner: run.stage === 'intro' ? bannerOf(run) : undefined,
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
      facts: [countFact(counts, 'maps'), countFact(counts, 'longestCombo')],
    },
  };
}
