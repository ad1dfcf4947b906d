import { createStore, type StoreApi } from 'zustand';
import type { Device, Guest } from '../core/playStyle';
import { nextTurn } from '../party/turns';
import type { Preferences } from '../runtime/session';
import { guestOf } from '../scores/run';
import { SafeStorage } from '../storage/safeStorage';
import type { Environment } from './environment';
import { partySlice, showsStandings, type PartySlice } from './partySlice';
import { NO_RUN, type RunSlice } from './runSlice';
import { savesSlice, type SavesSlice } from './savesSlice';
import { shellSlice, type ShellSlice } from './shellSlice';

export type Arcade = SavesSlice & ShellSlice & PartySlice & RunSlice;
export type ArcadeStore = StoreApi<Arcade>;

export function createArcadeStore(environment: Environment): ArcadeStore {
  const storage = new SafeStorage(environment.openStorage);
  return createStore<Arcade>()((...api) => ({
    ...savesSlice(storage, environment)(...api),
    ...shellSlice(environment)(...api),
    ...partySlice(storage)(...api),
    ...NO_RUN,
  }));
}

/** Those of whoever holds the device: its owner, or the guest whose turn it is or is about to be. */
export function assistsInForce(arcade: Arcade): Guest {
  const { run, visit, match, settings } = arcade;
  const guest = run && guestOf(run);
  if (guest) return guest;
  const next =
    visit.route.screen === 'party' && match && !showsStandings(arcade) && nextTurn(match);
  return (next && match.players[next.player]?.assists) || settings;
}

/** The device that hints follow, and that a choice is put down to. */
export function deviceInHand(arcade: Arcade): Device {
  const { oneSwitch, device = arcade.device } = assistsInForce(arcade);
  return oneSwitch && arcade.run?.untimed ? 'switch' : device;
}

export function reducesMotion({ settings: { motion }, systemReducesMotion }: Arcade): boolean {
  return motion === 'system' ? systemReducesMotion : motion === 'reduced';
}

/** The settings as a run needs them. */
export function preferencesOf(arcade: Arcade): Preferences {
  const { calm: isCalm, keys } = arcade.settings;
  const { speed, playsByEar } = assistsInForce(arcade);
  const isCoached = arcade.lesson === 'hand';
  return { isCalm, reducesMotion: reducesMotion(arcade), speed, playsByEar, keys, isCoached };
}
