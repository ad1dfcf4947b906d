import { takeOrSkip } from '../../../../core/aiming';
import type { Banner, Choice, Counts, Ending, Result, Rules, Status } from '../../../../core/game';
import { IDLE, SECOND_ACTION, type Input } from '../../../../core/input';
import { figure, message, type Message } from '../../../../core/message';
import { comboMeterGauges, multiplierAfter, multiplierOf } from '../../../shared/rules/combo';
import { accuracyFact, countFact } from '../../../shared/rules/counts';
import { marksAfter } from '../../../shared/rules/marks';
import { FIELD } from '../tuning';
import { canReload, corkTimes } from './gun';
import { lineThrough, meetingOf, worthOf } from './lines';
import { standingOf, startCarnival, type Carnival, type CarnivalEvent } from './state';
import { stepCarnival } from './step';
import type { Target } from './targets';
import { LIVES } from './tuning';
import type { Version } from './versions';

export const RELOAD: Input = { ...IDLE, answer: SECOND_ACTION };

function bannerOf({ wave, bonus, skipped }: Carnival): Banner {
  return {
    lead: bonus && message(`bonus.${bonus.id}`, { amount: bonus.points }),
    title: message(wave.boss ? 'banner.boss' : 'banner.wave', { wave: wave.cast.wave }),
    detail:
      skipped.waves > 0 && !bonus
        ? message('banner.start', { count: skipped.waves, amount: skipped.points })
        : undefined,
  };
}

function countsOf(carnival: Carnival): Counts {
  const { counts, shotsFired, shotsOnTarget, combo, longestLine, goldLines } = carnival;
  return {
    ...counts,
    presses: shotsFired,
    hits: shotsOnTarget,
    longestCombo: combo.longest,
    longestLine,
    goldLines,
  };
}

function endingOf({ wave, version, linePoints }: Carnival, counts: Counts): Ending {
  return {
    id: wave.boss?.design ?? 'flown',
    values: { wave: wave.cast.wave, left: wave.boss?.health ?? 0 },
    facts: [
      accuracyFact(counts),
      ...(version.goldCorkTimes > 1
        ? [{ id: 'linePoints', value: figure(linePoints) }, countFact(counts, 'goldLines')]
        : [countFact(counts, 'longestCombo'), countFact(counts, 'longestLine')]),
    ],
  };
}

function gaugesOf({ combo, gun, version, wave: { boss } }: Carnival): Message[] {
  return [
    ...comboMeterGauges(combo),
    corkTimes(gun, version) > 1 ? message('say.gold') : message('say.shots', { shots: gun.shots }),
    ...(boss ? [message('say.boss', { left: boss.health })] : []),
  ];
}

function statusOf(carnival: Carnival, start: number): Status {
  const { score, lives, wave, saved } = carnival;
  const status: Status = {
    phase: 'playing',
    scheme: 'crosshair',
    lesson: { kinds: wave.kinds },
    level: wave.cast.wave,
    score,
    total: score,
    counts: countsOf(carnival),
    figures: { multiplier: multiplierOf(carnival.combo), lives },
    rounds: { marks: marksAfter(wave.cast.wave - start, lives === 0) },
    speech: { gauges: gaugesOf(carnival) },
    secondAction: message('choice.reload'),
    readouts: [
      { id: 'wave', value: figure(wave.cast.wave) },
      { id: 'score', value: figure(score), isMain: true, isTotal: true },
      {
        id: 'lives',
        value: figure(lives),
        icon: 'heart',
        isUrgent: lives <= 1,
        share: lives / (carnival.version.lives ?? LIVES),
      },
    ],
    result: saved && { ...saved, levels: [], outcome: 'unfinished' },
  };
  if (carnival.breakTicks > 0) return { ...status, phase: 'between', banner: bannerOf(carnival) };
  if (lives > 0) return status;
  const result: Result = { ...standingOf(carnival), levels: [], outcome: 'lost' };
  return { ...status, phase: 'over', result, ending: endingOf(carnival, status.counts) };
}

function choicesBefore(line: readonly Target[]): Choice[] {
  const about = message('about.lineAhead', { count: line.length });
  return [
    { id: 'reload', about, isAdvised: true, tone: 'good', input: RELOAD, ticks: 1 },
    { id: 'skip', about, isAdvised: false, input: IDLE, ticks: 1 },
  ];
}

function choicesOf({ offered, flying, coming, gun, lives, combo, version }: Carnival): Choice[] {
  if (!offered || lives === 0) return [];
  if (offered.clock < 0) return choicesBefore(meetingOf(offered, [...flying, ...coming]));
  const isReward = offered.role === 'reward';
  const line = isReward ? lineThrough(offered, flying) : [offered];
  const target = message(line.length > 1 ? 'about.line' : `about.${offered.kind}`, {
    amount: isReward
      ? worthOf(line, gun, version) * multiplierAfter(combo, line.length)
      : -offered.value,
    count: line.length,
  });
  const about = message(corkTimes(gun, version) > 1 ? 'about.withGold' : 'about.withShots', {
    target,
    shots: gun.shots,
  });
  const choices = takeOrSkip(offered, about, flying, FIELD);
  return canReload(gun) ? [...choices, { id: 'reload', about, input: RELOAD, ticks: 1 }] : choices;
}

export function rulesOf(version: Version, start: number): Rules<Carnival, CarnivalEvent> {
  return {
    start: (seed) => startCarnival(seed, version, start),
    step: stepCarnival,
    status: (carnival) => statusOf(carnival, start),
    scene: ({ flying, gun }) => ({ things: flying, shots: gun.shots }),
    choices: choicesOf,
  };
}
