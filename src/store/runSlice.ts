import type { StateCreator } from 'zustand';
import type { Manner } from '../core/devices';
import type { Cabinet, Result, Setup, Standing } from '../core/game';
import type { Recording } from '../core/recording';
import type { Progress } from '../runtime/run';
import { dailyMark, dailySeed, dayOf } from '../storage/daily';
import { clipName, packReplay, RUN_VERSION, type Origin, type SavedRun } from '../storage/savedRun';
import { describe, narrate } from './narration';
import type { SavesSlice } from './savesSlice';
import type { Services } from './services';
import type { ShellSlice } from './shellSlice';

export interface Rival extends Standing {
  name: string;
  recording: Recording;
}

/** The run that the player asked for. */
export interface Order {
  cabinet: Cabinet;
  mode: string;
  origin: Origin;
  /** For a layout that is known already. */
  setup?: Setup;
  rival?: Rival;
  /** The press that asked for this run also starts it. */
  startsAtOnce?: boolean;
}

/** What the store hands to the canvas: one run, fully decided. */
export interface Ticket extends Order {
  id: string;
  setup: Setup;
  playedAt: number;
  untimed: boolean;
}

export interface RunSlice {
  ticket: Ticket | null;
  progress: Progress | null;
  /** The run in play, as last saved. */
  saved: SavedRun | null;
  today: () => number;
  startRun: (order: Order) => void;
  leaveRun: () => void;
  reportProgress: (progress: Progress) => void;
  reportResult: (result: Result, recording: Recording, manner: Manner) => void;
  speakStatus: () => void;
  nameRun: (name: string) => void;
}

export function runSlice({
  now,
  randomBits,
  fixedSeed,
}: Services): StateCreator<RunSlice & SavesSlice & ShellSlice, [], [], RunSlice> {
  function setupFor({ cabinet: { info }, mode, origin }: Order, time: number): Setup {
    const seed = origin === 'daily' ? dailySeed(info.id, dayOf(time)) : (fixedSeed ?? randomBits());
    return { seed, mode, rules: info.rulesVersion };
  }

  return (set, get) => {
    function save(saved: SavedRun): void {
      get().saveRun(saved);
      set({ saved });
    }

    return {
      ticket: null,
      progress: null,
      saved: null,
      today: () => dayOf(now()),

      startRun(order) {
        const { waitForMe, oneSwitch } = get().settings;
        const playedAt = now();
        const ticket: Ticket = {
          ...order,
          id: [playedAt, randomBits()].map((part) => part.toString(36)).join('-'),
          setup: order.setup ?? setupFor(order, playedAt),
          playedAt,
          untimed: waitForMe || oneSwitch,
        };
        set({ ticket, progress: null, saved: null });
      },

      leaveRun: () => set({ ticket: null, progress: null, saved: null }),

      reportProgress(progress) {
        const { progress: before, announce } = get();
        set({ progress });
        for (const words of narrate(progress, before)) announce(words);
      },

      reportResult(result, recording, manner) {
        const { ticket, saved, settings } = get();
        if (!ticket) return;
        const { id, setup, playedAt, origin } = ticket;
        const game = ticket.cabinet.info.id;
        const daily =
          origin === 'daily'
            ? (saved?.daily ?? dailyMark(get(), game, dayOf(playedAt)))
            : undefined;
        const name = settings.name.trim();
        const replay = packReplay(recording);
        save({
          version: RUN_VERSION,
          id,
          game,
          setup,
          playedAt,
          name,
          manner,
          origin,
          daily,
          result,
          replay,
        });
      },

      speakStatus() {
        const { progress, announce } = get();
        if (progress) announce(describe(progress));
      },

      nameRun(typed) {
        const name = clipName(typed);
        const { saved, changeSettings } = get();
        changeSettings({ name });
        if (saved) save({ ...saved, name: name.trim() });
      },
    };
  };
}
