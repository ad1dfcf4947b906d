import type { ComponentProps, ReactNode } from 'react';
import type { Mission } from '../../career/missions';
import { useArcade, useServices } from '../context';
import { addressOfMission, placeOfMission } from './missionText';

export function MissionLink({
  mission,
  children,
  ...props
}: { mission: Mission } & ComponentProps<'a'>): ReactNode {
  const difficulties = useArcade(({ settings }) => settings.difficulties);
  const { store } = useServices();
  return (
    <a
      href={addressOfMission(mission, difficulties)}
      onClick={() => store.setState({ missionInMind: mission.id })}
      {...props}
    >
      {children}
    </a>
  );
}

/** The game and mode to which that link leads. */
export function MissionPlace({ mission }: { mission: Mission }): ReactNode {
  const difficulties = useArcade(({ settings }) => settings.difficulties);
  return <small>{placeOfMission(mission, difficulties)}</small>;
}
