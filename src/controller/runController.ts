import { shallow } from 'zustand/shallow';
import { chosenMode, difficultiesOf, modeOf } from '../core/cabinet';
import {
  dailyDayOf,
  isLate,
  runOfSaved,
  runsToContinue,
  type RunRequest,
  type SuspendedRun,
} from '../scores/run';
import type { SavedRun } from '../scores/savedRun';
import { isUntimed } from '../storage/settings';
import { preferencesOf, type Arcade, type ArcadeStore } from '../store/arcadeStore';
import { addressOf, isRunRoute } from '../store/routes';
import { NO_RUN } from '../store/runSlice';
import { HeadStart } from './headStart';
import { hasSomethingAtStake, openingOf, type Opening } from './openings';
import type { Means, OpenRun, StageElements } from './openRun';
import { anotherLike, asOfToday, sameLayoutAs, withNextRival } from './requests';
import { lastReportOf } from './restore';
import type { Router } from './router';
import type { RunHost } from './runHost';
import { RunSlot } from './runSlot';
import type { MatchSession } from './showdown/openMatch';
import type { Showdown } from './showdown/showdown';
import { Turns } from './turns';

/** Decides which run is on the screen, by the store's `visit` and the owner's commands. */
export class RunController {
  readonly turns: Turns;
  readonly #store: ArcadeStore;
  readonly #slot: RunSlot;
  readonly #host: RunHost;
  readonly #headStart = new HeadStart();
  readonly #means: Means;
  #showdown: Showdown | undefined;

  constructor(means: Means, router: Router) {
    const slot = new RunSlot(means);
    const { addProgress, noteGivenUp, findSuspended } = slot.arcade;
    this.turns = new Turns(slot, router);
    this.#store = means.store;
    this.#slot = slot;
    this.#means = means;
    this.#host = {
      keepsThroughout: false,
      leave: () => router.leave(),
      quit: () => this.quit(),
      restart: () => this.restart(),
      onChangeElsewhere({ id }, isLost) {
        if (isLost) slot.stopFor({ id: findSuspended(id) ? 'takenOver' : 'endedElsewhere' });
      },
      showAddress: ({ cabinet, id }, isOver) =>
        router.showRun(addressOf(cabinet, 'run', id), isOver),
      addProgress,
      noteGivenUp,
    };
  }

  get session(): OpenRun['session'] | MatchSession {
    return (this.#slot.current ?? this.#showdown?.match)?.session;
  }

  /** Its code is fetched when it is first wanted. */
  async showdown(): Promise<Showdown> {
    const module = await import('./showdown/showdown');
    return (this.#showdown ??= new module.Showdown(this.#means, this.#slot));
  }

  get #arcade(): Arcade {
    return this.#store.getState();
  }

  listen(signal: AbortSignal): void {
    const unsubscribe = this.#store.subscribe((now, before) => {
      if (now.visit.number !== before.visit.number) this.openAddress();
      else if (now.today !== before.today) this.#followDate();
      else if (now.reloads !== before.reloads || now.match !== before.match)
        this.#slot.current?.followOtherTabs();
      if (!shallow(preferencesOf(now), preferencesOf(before)))
        this.session?.configure(preferencesOf(now));
    });
    signal.addEventListener('abort', () => {
      unsubscribe();
      this.#slot.close();
    });
  }

  /** Lends a stage to the run on screen, until what this returns is called. */
  attach(stage: StageElements): () => void {
    const current = this.#slot.current ?? this.#showdown?.match;
    current?.showOn(stage);
    return () => current?.showOn(undefined);
  }

  openAddress(): void {
    this.#slot.close();
    this.#arcade.checkDate();
    const { route } = this.#arcade.visit;
    if (route.screen === 'party' && this.#arcade.match?.inPlay) this.turns.take();
    else if (route.screen === 'showdown')
      this.#slot.whileOpening(async ({ signal }) => (await this.showdown()).open(signal));
    else if (route.screen === 'challengeRun') this.#openLink(route.code, route.activity);
    else if (isRunRoute(route)) this.#follow(openingOf(this.#arcade, route));
    else if (route.screen === 'menu') this.#prepareContinue();
  }

  /** If its mode has a run to continue, that opens instead, and asks whether to make way. */
  start(request: RunRequest, startsAtOnce = true): void {
    this.#slot.close();
    const { settings, newId, now, changeSettings, suspendedIn, dropSuspended } = this.#arcade;
    const { kind, cabinet, setup } = request;
    const inTheWay = kind === 'replay' ? undefined : suspendedIn({ game: cabinet.id, setup });
    if (inTheWay && hasSomethingAtStake(inTheWay)) {
      this.#carryOn(inTheWay, request);
      return;
    }

    if (inTheWay) dropSuspended(inTheWay.id);
    const { difficulties } = settings;
    const isDifficulty = kind === 'solo' && difficultiesOf(cabinet).includes(setup.mode);
    if (isDifficulty && chosenMode(cabinet, difficulties) !== setup.mode)
      changeSettings({ difficulties: { ...difficulties, [cabinet.id]: setup.mode } });
    const run = {
      ...withNextRival(this.#arcade, request),
      id: newId(),
      playedAt: now(),
      untimed: isUntimed(settings),
    };
    this.#slot.open(this.#host, run, { startsAtOnce });
  }

  playAgain(): void {
    const { run } = this.#arcade;
    const request = run && anotherLike(this.#arcade, run);
    if (request) this.#giveUpFor(request);
  }

  /** From the middle of a run. Unlike `playAgain`, it keeps a layout that was asked for again. */
  restart(): void {
    const { run, wanted } = this.#arcade;
    if (wanted) this.#giveUpFor(asOfToday(this.#arcade, wanted), false);
    else if (run?.kind === 'solo' && run.isRepeat) this.#giveUpFor(sameLayoutAs(run));
    else this.playAgain();
  }

  /** Leaves the run to be carried on. */
  leave(): void {
    (this.#slot.current?.host ?? this.#host).leave();
  }

  giveUp(): void {
    this.#slot.current?.keeper?.giveUp();
    this.leave();
  }

  /** A round that is quit is not saved, but an endless run is kept. */
  quit(): void {
    const { run } = this.#arcade;
    if (run && modeOf(run.cabinet, run.setup.mode).isEndless) this.leave();
    else this.giveUp();
  }

  skipLesson(): void {
    const { current } = this.#slot;
    this.#store.setState({ lesson: 'skipped' });
    current?.host.addProgress?.({ lessonsSkipped: [current.run.cabinet.id] });
  }

  #prepareContinue(): void {
    const { cabinet } = this.#arcade.visit;
    const [offered] = runsToContinue(this.#arcade.suspended, cabinet.id);
    // A failure is told if the player does continue.
    if (offered) this.#headStart.begin(offered, cabinet, this.#slot.signal).catch(() => undefined);
  }

  #follow(opening: Opening): void {
    if ('request' in opening) this.start(opening.request, false);
    else if ('suspended' in opening) this.#carryOn(opening.suspended);
    else if ('saved' in opening) this.#recall(opening.saved);
    else this.#slot.stopFor(opening.obstacle);
  }

  /** A run that is still waiting to begin when the date changes is the new day's, or is late. */
  #followDate(): void {
    const { run } = this.#arcade;
    const isUntouched = this.#slot.current?.keeper?.playthrough.simulation.tick === 0;
    const request = run && isUntouched && asOfToday(this.#arcade, run);
    if (request && (dailyDayOf(request) !== dailyDayOf(run) || isLate(request) !== isLate(run)))
      this.#giveUpFor(request, false);
  }

  #openLink(code: string, activity: 'watch' | 'race'): void {
    this.#slot.whileOpening(async ({ signal }) => {
      const { challengeRun } = await import('./challenges');
      const request = await challengeRun(this.#arcade, code, activity);
      if (signal.aborted) return;
      if (request) this.start(request, false);
      else this.leave();
    });
  }

  #carryOn(suspended: SuspendedRun, wanted?: RunRequest): void {
    const headStart = this.#headStart.take(suspended);
    this.#slot.carryOn(this.#host, suspended, { startsAtOnce: false, headStart, wanted });
  }

  #recall(saved: SavedRun): void {
    const run = runOfSaved(saved, this.#arcade.visit.cabinet);
    this.#slot.whileOpening(async (restoring) => {
      const report = await lastReportOf(run, saved, restoring);
      if (!restoring.signal.aborted)
        this.#store.setState({ ...NO_RUN, run, report, isRecalled: true });
    });
  }

  #giveUpFor(request: RunRequest, startsAtOnce = true): void {
    this.#slot.current?.keeper?.giveUp();
    this.start(request, startsAtOnce);
  }
}
