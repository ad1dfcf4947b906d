import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { EFFECTS } from '../../audio/effects';
import { nextStepAfter } from '../../career/nextStep';
import { exitOf } from '../../controller/router';
import { castRivalIn } from '../../career/rivals';
import type { Ending, Status } from '../../core/game';
import { message, points } from '../../core/message';
import { shownCabinets } from '../../games/catalogue';
import { isHostPicture } from '../../games/hosts';
import type { Run } from '../../scores/run';
import type { SavedRun } from '../../scores/savedRun';
import { summarise } from '../../scores/summary';
import { readOut, wordsOfRun } from '../../store/narration';
import { parseRoute } from '../../store/routes';
import { sentences, t } from '../../text/translate';
import trophy from '../art/trophy.svg';
import { useArcade, useServices } from '../context';
import { Dialog } from '../parts/Dialog';
import { IconLabel } from '../parts/Icon';
import { MEDAL_PICTURES } from '../parts/medalPictures';
import { Notices } from '../parts/Notices';
import { useDialogKeys } from '../play/useDialogKeys';
import { PerkRow } from '../play/PerkList';
import { onDemand } from '../parts/onDemand';
import { Dressed } from '../prizes/Dressed';
import { Readouts } from '../stage/Readouts';
import { MedalBar } from './MedalBar';
import { MoreLinks } from './MoreLinks';
import { NextStepLink } from './NextStepLink';
import { describePayout, Payout } from './Payout';
import { RunName } from './RunName';
import './ResultDialog.css';

const RivalOutcome = onDemand(async () => ({
  default: (await import('../rivals/Ringside')).RivalOutcome,
}));

export interface ResultProps {
  run: Run;
  saved: SavedRun;
  status: Status;
  ending: Ending;
}

interface Props extends ResultProps {
  /** What a race shows in place of the title and the score, and says after the score. A reply to it drops the details. */
  race?: { title: ReactNode; scores: ReactNode; spoken: string; isReplying: boolean };
  /** The main button, if that is not Play again. */
  lead?: ReactNode;
  /** Why a name is asked for, if not for a place in a table. */
  nameHint?: string;
}

export function ResultDialog(props: Props): ReactNode {
  const { run, saved, status, ending, race, lead, nameHint } = props;
  const { cabinet } = run;
  const words = wordsOfRun(run);
  const { store, sound, controller } = useServices();
  const exit = useArcade(exitOf);
  const isRecalled = useArcade((arcade) => arcade.isRecalled);
  const runs = useArcade((arcade) => arcade.runs);
  const days = useArcade((arcade) => arcade.days);
  const past = { runs, days, today: useArcade((arcade) => arcade.today) };
  const {
    isRecord,
    comparison,
    notes,
    medal,
    levelMedals = [],
    nextMedal,
    hasPlace,
    winner,
  } = summarise(saved, past, cabinet);
  const score = words(points(saved.result.score));
  const cause = words(`ending.${ending.id}.cause`, ending.values);
  const facts = ending.facts.concat(
    levelMedals.map((one) => ({
      id: `level${one.level}`,
      value: message(`medal.${one.medal}`),
      picture: MEDAL_PICTURES[one.medal],
    })),
  );
  const hasWon = saved.result.outcome === 'won';
  const isHappy = winner ? winner !== 'rival' : hasWon;
  const { won, lost } = cabinet.pictures;
  // A run can be won and its race lost.
  const pictures = (((isHappy || !hasWon) && ending.pictures) || [lost]).map(
    (picture) => (picture === lost && isHappy && won) || picture,
  );
  const host = pictures.slice(0, 1).find(isHostPicture);
  const title = words(`ending.${ending.id}.title`, ending.values);
  // Whoever comes back from one of its links finds it as they left it.
  const [showsMore, setShowsMore] = useState(
    () =>
      ['watch', 'scores'].includes(parseRoute(store.getState().visit.left ?? '').screen) &&
      isRecalled,
  );
  // What is suggested stays put while the player reads it.
  const [step] = useState(() => {
    const arcade = store.getState();
    return race ? undefined : nextStepAfter(saved, ending, arcade, cabinet, shownCabinets);
  });
  const onAgain = (): void => controller.playAgain();
  useDialogKeys(run, { quit: () => controller.leave(), press: onAgain });

  const announce = useEffectEvent(() => {
    const text = sentences(
      cause,
      t('spoken.readout', { label: t('readout.score'), value: score }),
      race?.spoken,
      isRecord && t('result.record'),
      words(comparison),
      ...readOut(facts, words),
      describePayout(store.getState().progress, run.id),
    );
    store.getState().announce(text);
  });
  useEffect(() => announce(), []);

  useEffect(() => {
    if (isRecord && !isRecalled) sound.play(EFFECTS.record);
  }, [isRecalled, isRecord, sound]);

  const again = (
    <button
      type="button"
      className={lead ? 'button step' : 'button primary'}
      data-first
      onClick={onAgain}
    >
      <IconLabel name="again">{words(race ? 'race.again' : 'playAgain')}</IconLabel>
    </button>
  );

  return (
    <Dialog
      title={race?.title ?? title}
      figure={host && <Dressed picture={host} slots={cabinet.prizeSlots} fit="all" />}
      pictures={pictures.filter((picture) => picture !== host)}
      className={isRecord ? 'result record' : 'result'}
    >
      <div className="outcome">
        <p>{cause}</p>
        {race?.scores ?? (
          <p className="final-score">
            {isRecord && <img src={trophy} alt="" />}
            <strong>
              <small>{t('readout.score')}</small> <span>{score}</span>
            </strong>
            {medal && <img src={MEDAL_PICTURES[medal]} alt={t(`medal.${medal}.picture`)} />}
          </p>
        )}
        {!race?.isReplying && (
          <>
            <p>
              {isRecord && <mark>{t('result.record')}</mark>} <span>{words(comparison)}</span>{' '}
              <small>{sentences(...notes.map((note) => words(note)))}</small>
            </p>
            {castRivalIn(run) && <RivalOutcome {...{ run, saved }} />}
            <Readouts readouts={facts} words={words} />
            {showsMore && status.build && <PerkRow perks={status.build.perks} words={words} />}
            {showsMore && nextMedal && saved.result.score > 0 && (
              <MedalBar score={saved.result.score} next={nextMedal} words={words} />
            )}
          </>
        )}
      </div>
      <div className="next">
        <Payout runId={run.id} isNew={!isRecalled} isHidden={showsMore || race?.isReplying} />
        {nameHint && <RunName {...{ run, saved }} hint={nameHint} />}
        {lead ?? again}
        {lead ? again : step && !showsMore && <NextStepLink {...{ step, cabinet }} />}
        <div className="quiet-links ways-out">
          <a href={exit} data-back>
            <IconLabel name="door">{t('exit')}</IconLabel>
          </a>
          <button type="button" aria-expanded={showsMore} onClick={() => setShowsMore(!showsMore)}>
            <IconLabel name="more">{t('result.more')}</IconLabel>
          </button>
        </div>
        {hasPlace && !nameHint && (
          <div hidden={!showsMore}>
            <RunName {...{ run, saved }} onWanted={() => setShowsMore(true)} />
          </div>
        )}
        {showsMore && <MoreLinks {...{ run, saved, status }} offersRepeat={!lead} />}
        <Notices />
      </div>
    </Dialog>
  );
}
