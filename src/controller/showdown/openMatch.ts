import { outfitOf } from '../../career/prizes';
import type { Hand } from '../../core/hand';
import { figure } from '../../core/message';
import type { PackedReplay } from '../../core/recording';
import {
  FIELD,
  loadShowdown,
  PRIZE_SLOTS,
  SHOWDOWN_ID,
  type HolderOf,
  type ShowdownGame,
} from '../../games/showdownEntry';
import { loadSchemes } from '../../input/schemes/index';
import { isBot, type ShowdownMatch, type Table } from '../../party/showdown';
import { createLiveLoop } from '../../runtime/live/liveLoop';
import type { LiveRun } from '../../runtime/live/liveRun';
import { Playthrough } from '../../runtime/live/playthrough';
import { loadArt } from '../../runtime/loadGame';
import type { Phase, Report } from '../../runtime/playback';
import type { Preferences, Session } from '../../runtime/session';
import { recordingOf, ReplayPacker } from '../../storage/replays';
import { deviceInHand, preferencesOf } from '../../store/arcadeStore';
import { narrate } from '../../store/narration';
import { seatName } from '../../store/seatWords';
import { sentences, t, wordsOf } from '../../text/translate';
import { dressOf, wornIn } from '../dressing';
import type { Means, StageElements } from '../openRun';
import { catchUp } from '../restore';
import { SeatInput } from './seatInput';

export interface MatchSession extends Session {
  kind: 'match';
}

export interface MatchHost {
  table: () => Table;
  pollPads: () => void;
  lacksAPad: () => boolean;
  onReport: (report: Report) => void;
  /** With no replay, the match has outgrown a recording. */
  onCheckpoint: (replay: PackedReplay | undefined) => void;
  onFailure: (error: unknown) => void;
}

const words = wordsOf({ id: SHOWDOWN_ID });

function labelOf(hand: Hand | undefined): string | undefined {
  return hand?.kind === 'key' && hand.label.length === 1 ? hand.label : undefined;
}

/** All that a match needs, so that it can be fetched while the seats fill. */
export async function loadMatch(
  { rules, parameters }: Pick<ShowdownMatch, 'rules'> & Partial<ShowdownMatch>,
  holderOf?: HolderOf,
): Promise<ShowdownGame> {
  const [game] = await Promise.all([
    loadShowdown(rules, parameters, holderOf),
    loadSchemes(['button']),
  ]);
  await loadArt(game, words);
  return game;
}

/** Everyone's wins, as sentences. */
export function standingsIn({ status: { seats = [] } }: Report): string {
  return sentences(
    ...seats.map(({ seat, score }) =>
      t('spoken.readout', { label: seatName(seat), value: figure(score) }),
    ),
  );
}

/** One match while it is on the screen. Its loop runs while it has a stage. */
export class OpenMatch {
  session: MatchSession | undefined;
  readonly #means: Means;
  readonly #host: MatchHost;
  readonly #game: ShowdownGame;
  readonly #playthrough: Playthrough;
  readonly #input: SeatInput;
  readonly #packer = new ReplayPacker();
  #run: LiveRun | undefined;

  /** It is played again up to where it was left. */
  static async load(
    means: Means,
    match: ShowdownMatch,
    host: MatchHost,
    signal: AbortSignal,
  ): Promise<OpenMatch> {
    const game = await loadMatch(match, (index) => {
      const seat = host.table().seats[index];
      return {
        isBot: isBot(seat),
        isAtCorner: seat?.hand?.kind === 'corner' && navigator.maxTouchPoints > 0,
        label: labelOf(seat?.hand),
      };
    });
    const playthrough = new Playthrough(game, match.seed);
    const recording = recordingOf(match, true);
    if (recording) await catchUp(playthrough, recording, { signal });
    return new OpenMatch(means, host, game, playthrough, match.seed);
  }

  private constructor(
    means: Means,
    host: MatchHost,
    game: ShowdownGame,
    playthrough: Playthrough,
    seed: number,
  ) {
    this.#means = means;
    this.#host = host;
    this.#game = game;
    this.#playthrough = playthrough;
    this.#input = new SeatInput(game, seed, playthrough.simulation, host.table);
  }

  get phase(): Phase | undefined {
    return this.#run?.phase;
  }

  /** Of a match that had ended before it was opened. */
  get lastReport(): Report | undefined {
    const { status } = this.#playthrough.simulation;
    if (status.phase !== 'over') return undefined;
    return { phase: 'over', status, choices: [], resumingIn: 0, isResultDue: true };
  }

  /** A press counts only while the clock runs. */
  press(seat: number, isDown: boolean): void {
    const run = this.#run;
    const { report } = this.#means.store.getState();
    if (run && run.phase !== 'paused' && report?.resumingIn === 0)
      this.#input.add(seat, isDown, run.fraction);
  }

  showOn(stage: StageElements | undefined): void {
    this.session?.stop();
    this.session = this.#run = undefined;
    if (stage) this.session = this.#startLoop(stage);
  }

  #startLoop(surface: StageElements): MatchSession {
    const { store, sound } = this.#means;
    const [host, game, playthrough] = [this.#host, this.#game, this.#playthrough];
    const atTable = (preferences: Preferences): Preferences => ({
      ...preferences,
      speed: host.table().speed,
    });
    const cabinet = { field: FIELD, prizeSlots: PRIZE_SLOTS };
    const dress = dressOf(wornIn(cabinet, outfitOf(store.getState())));
    const loop = createLiveLoop(
      {
        surface,
        sound,
        stage: surface.root,
        loaded: { cabinet, game, words, dress },
        preferences: atTable(preferencesOf(store.getState())),
        deviceInHand: () => deviceInHand(store.getState()),
        onFailure: host.onFailure,
      },
      {
        cabinet,
        game,
        playthrough,
        untimed: false,
        startsAtOnce: true,
        nextInput: () => this.#input.take(),
      },
      {
        onReport: (report) => this.#takeReport(report),
        onSay: store.getState().announce,
        onCheckpoint: () => {
          if (playthrough.simulation.tick > 0)
            host.onCheckpoint(this.#packer.pack(playthrough.recording));
        },
      },
    );
    this.#run = loop.run;
    const session = loop.start({ beforeTicks: host.pollPads });
    if (host.lacksAPad()) session.pause();
    return { ...session, kind: 'match', configure: (next) => session.configure(atTable(next)) };
  }

  #takeReport(report: Report): void {
    const { store } = this.#means;
    const { report: before, announce } = store.getState();
    store.setState({ report });
    if (report.phase === 'paused' && before?.phase !== 'paused') this.#input.letGo();
    if (report.status.phase === 'between' && before?.status.phase === 'playing')
      announce(standingsIn(report));
    for (const text of narrate(report, before, words)) announce(text);
    this.#host.onReport(report);
  }
}
