import { useId, useState, type ReactNode } from 'react';
import { EFFECTS } from '../../audio/effects';
import { currentMissions, isDone, missionsOf, swapOf, type Mission } from '../../career/missions';
import { shownCabinets } from '../../games/catalogue';
import { t } from '../../text/translate';
import trophy from '../art/trophy.svg';
import { useArcade, useServices } from '../context';
import { MissionCard } from './MissionCard';
import { MissionPicture } from './MissionPicture';
import { lineOfMission } from './missionText';
import './MissionBoard.css';

/** Of the album's empty places. All of them would be a chore to look at. */
const SOCKETS_SHOWN = 3;

/** Those that were shown keep their places, and a new one takes the place that is free. */
function inPlaces(offer: readonly Mission[], before: readonly string[]): Mission[] {
  const fresh = offer.filter(({ id }) => !before.includes(id));
  const placed = before.flatMap((id) => offer.find((one) => one.id === id) ?? fresh.shift() ?? []);
  return [...placed, ...fresh];
}

export default function MissionBoard(): ReactNode {
  const { store, sound } = useServices();
  const progress = useArcade((arcade) => arcade.progress);
  const [places, setPlaces] = useState<readonly string[]>([]);
  const headingId = useId();
  const offer = inPlaces(currentMissions(progress, shownCabinets), places);
  const all = shownCabinets.flatMap(missionsOf).toSorted((one, other) => one.rank - other.rank);
  const done = all.filter((mission) => isDone(progress, mission));

  function swapFor(mission: Mission): (() => void) | undefined {
    const swap = swapOf(progress, shownCabinets, mission);
    if (!swap) return undefined;
    return () => {
      const ids = offer.map(({ id }) => id);
      setPlaces(ids);
      store.getState().addProgress(swap);
      sound.play(EFFECTS.select);
      const { progress: after, announce } = store.getState();
      for (const one of currentMissions(after, shownCabinets))
        if (!ids.includes(one.id)) announce(t('mission.swapped', { line: lineOfMission(one) }));
    };
  }

  return (
    <section className="mission-board" aria-labelledby={headingId}>
      {offer.length > 0 ? (
        <ul aria-label={t('mission.onOffer')}>
          {offer.map((mission, place) => (
            // By place, so that Swap keeps the focus.
            <MissionCard key={place} mission={mission} onSwap={swapFor(mission)} />
          ))}
        </ul>
      ) : (
        <p className="all-done">
          <img src={trophy} alt="" />
          <b className="headline">{t('mission.allDone')}</b> <span>{t('mission.thanks')}</span>
        </p>
      )}
      <h2 id={headingId}>{t('mission.tally', { done: done.length, all: all.length })}</h2>
      <div className="mission-album" aria-hidden="true">
        {done.map((mission) => (
          <span key={mission.id} title={lineOfMission(mission)}>
            <MissionPicture mission={mission} />
          </span>
        ))}
        {all.slice(done.length, done.length + SOCKETS_SHOWN).map(({ id }) => (
          <i key={id} />
        ))}
      </div>
    </section>
  );
}
