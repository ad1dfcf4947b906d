import { useEffect, useState, type ReactNode } from 'react';
import { EFFECTS } from '../../audio/effects';
import { castRivalIn, type CastRival } from '../../career/rivals';
import { dayRuleOf } from '../../core/cabinet';
import type { Report } from '../../runtime/playback';
import { aboutRule, nameOfRule } from '../../scores/leadingDaily';
import type { Run } from '../../scores/run';
import { t } from '../../text/translate';
import { useArcade, useServices } from '../context';
import { sureScore } from '../play/sureScore';
import { Face } from './Face';
import { lineOf, nameOf } from './rivalWords';
import './Ringside.css';

// It comes with this, in play, in case the network drops before the result.
export { RivalOutcome } from './RivalOutcome';

const SHOWN_MILLISECONDS = 5000;

type Line = 'leads' | 'passed';

function lineDue({ status, rivalMark = Infinity, hasRivalLed }: Report): Line | undefined {
  if (sureScore(status) > rivalMark) return 'passed';
  return hasRivalLed ? 'leads' : undefined;
}

/** Each line is said once in a run at most, and nothing is said once the rival has been passed. */
function Remark({ run }: { run: Run }): ReactNode {
  const { store, sound } = useServices();
  const [shown, setShown] = useState<{ rival: CastRival; line: Line }>();

  useEffect(() => {
    const rival = castRivalIn(run);
    let said: Line | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const unsubscribe = store.subscribe(({ report, lesson, announce }) => {
      const line = report && lineDue(report);
      if (!rival || !line || line === said || said === 'passed') return;
      said = line;
      // A run that comes back has heard it, a result speaks for itself, and a newcomer is not teased.
      if (
        report.phase === 'paused' ||
        report.phase === 'over' ||
        (line === 'leads' && lesson === 'hand')
      )
        return;
      if (line === 'passed') sound.play(EFFECTS.record);
      announce(t(`rival.says.${line}`, { name: nameOf(rival), line: lineOf(rival, line) }));
      setShown({ rival, line });
      clearTimeout(timer);
      timer = setTimeout(() => setShown(undefined), SHOWN_MILLISECONDS);
    });
    return () => {
      unsubscribe();
      clearTimeout(timer);
    };
  }, [run, store, sound]);

  return (
    shown && (
      <p key={shown.line} className="remark" data-line={shown.line} aria-hidden="true">
        <Face rival={shown.rival} isBeaten={shown.line === 'passed'} />
        <span>{lineOf(shown.rival, shown.line)}</span>
      </p>
    )
  );
}

function DayRule({ run, rule }: { run: Run; rule: string }): ReactNode {
  const announce = useArcade((arcade) => arcade.announce);
  const [name, about] = [t(nameOfRule(run.cabinet, rule)), t(aboutRule(run.cabinet, rule))];
  useEffect(
    () => announce(t('daily.withRule', { occasion: name, rule: about })),
    [announce, name, about],
  );
  return (
    <p className="day-rule card">
      <b>{name}</b> <span>{about}</span>
    </p>
  );
}

/** Beside the field: the rule of the day, if there is one, and what the rival has to say. */
export default function Ringside({ run }: { run: Run }): ReactNode {
  const rule = dayRuleOf(run.setup.parameters);
  return (
    <>
      {rule && <DayRule {...{ run, rule }} />}
      <Remark run={run} />
    </>
  );
}
