import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { standingsIn } from '../../controller/showdown/openMatch';
import type { Showdown } from '../../controller/showdown/showdown';
import { figure, message, type Message } from '../../core/message';
import { isChord } from '../../input/keyBindings';
import { padlessSeats } from '../../party/showdown';
import { seatName } from '../../store/seatWords';
import { listOf, t, wordsOf } from '../../text/translate';
import { useArcade, useServices } from '../context';
import { listenForHold } from '../navigation/listenForHold';
import { usePageTitle } from '../navigation/useArrival';
import { Icon } from '../parts/Icon';
import { PauseButton, PauseMenu } from '../play/PauseMenu';
import { BannerText } from '../stage/BannerText';
import { GameCanvas } from '../stage/GameCanvas';
import { useStageRefs } from '../stage/Stage';
import { Seats } from './Seats';
import './MatchStage.css';

const words = wordsOf({ id: 'showdown' });

/** The name of the game in play, and what its button does. */
function useGameInPlay(): Message | undefined {
  const id = useArcade(({ report }) => report?.status.rounds?.current);
  if (!id) return undefined;
  return message('inPlay', { name: message(`${id}.name`), button: message(`${id}.button`) });
}

function MatchPause({ showdown }: { showdown: Showdown }): ReactNode {
  const game = useGameInPlay();
  const seats = useStore(showdown.keeper.store, ({ table }) => table.seats);
  const padless = padlessSeats(
    seats,
    useStore(showdown.usher.room, ({ pads }) => pads),
  );
  const announce = useArcade((arcade) => arcade.announce);
  const missing =
    padless.length > 0 && t('seats.padGone', { names: listOf(padless.map(seatName)) });

  useEffect(() => {
    if (missing) announce(missing);
  }, [announce, missing]);

  return (
    <PauseMenu
      isShared
      cost={missing ? <b className="pad-gone">{missing}</b> : <small>{t('seats.changes')}</small>}
      more={
        <>
          {game && <p className="game-in-play">{words(game)}</p>}
          <Seats showdown={showdown} />
        </>
      }
    >
      <PauseButton icon="flag" onClick={() => showdown.backToLobby()}>
        {t('party.end')}
      </PauseButton>
    </PauseMenu>
  );
}

/** The field is as large as the window allows. The canvas draws the corners in what is left. */
export function MatchStage({ showdown }: { showdown: Showdown }): ReactNode {
  const { controller } = useServices();
  const report = useArcade((arcade) => arcade.report);
  const oneSwitch = useArcade(({ settings }) => settings.oneSwitch);
  const game = useGameInPlay();
  const stage = useStageRefs();
  const { root, fieldArea } = stage;
  const { phase, resumingIn = 0 } = report ?? {};
  const isPaused = phase === 'paused';
  const pause = (): void => controller.session?.pause();
  usePageTitle(t('seats.title'));

  useEffect(() => {
    if (!isPaused) fieldArea.current?.focus({ preventScroll: true });
  }, [isPaused, fieldArea]);

  // Every letter is somebody's button, so these are the only keys that do anything else.
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (event.key === ' ') event.preventDefault();
    // A chord is the browser's, so a hand on Ctrl would silence everyone's keys.
    if (isChord(event) && event.key.length === 1) pause();
    if (event.key !== 'Escape' && event.key !== 'Tab') return;
    event.preventDefault();
    if (!event.repeat) pause();
  });

  // Some games are played by holding, so a switch pauses only between them.
  const onHold = useEffectEvent(() => oneSwitch && phase !== 'playing' && pause());

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    root.current?.addEventListener('keydown', (event) => onKeyDown(event), { signal });
    root.current?.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
    listenForHold(() => onHold(), signal);
    return () => listening.abort();
  }, [root]);

  return (
    <main className="play">
      <div
        ref={root}
        className="match-stage"
        data-plays=""
        data-phase={phase}
        data-covered={isPaused || undefined}
      >
        <h1 className="unseen">{t('seats.title')}</h1>
        <div
          ref={fieldArea}
          className="field-area"
          role="application"
          aria-label={t('seats.field')}
          // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- The field takes the keys.
          tabIndex={0}
        >
          <GameCanvas stage={stage} />
        </div>
        <div className="overlay">
          {resumingIn > 0 && !isPaused && (
            <BannerText
              banner={{ lead: message('resumingIn'), title: figure(resumingIn), detail: game }}
              words={words}
            />
          )}
        </div>
        <p className="unseen">{report ? standingsIn(report) : ''}</p>
        <button type="button" className="button round" aria-label={t('pause')} onClick={pause}>
          <Icon name="pause" />
        </button>
      </div>
      {isPaused && <MatchPause showdown={showdown} />}
    </main>
  );
}
