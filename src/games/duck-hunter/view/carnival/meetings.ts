import { clamp } from '../../../../core/math';
import type { Words } from '../../../../core/message';
import { ticksIn } from '../../../../core/time';
import type { Lettering, Painter } from '../../../../core/view';
import { placeOnFlight } from '../../rules/carnival/flight';
import { canReload } from '../../rules/carnival/gun';
import { lineTimes, meetingOf } from '../../rules/carnival/lines';
import type { Carnival } from '../../rules/carnival/state';
import { FIELD } from '../../rules/tuning';
import { drawRing } from '../rings';
import { isGoldLoaded } from './corks';

const PLAIN: Lettering = { size: 46, colour: '#5ff0e0' };
const GOLD: Lettering = { size: 56, colour: '#ffd919' };
const NUDGE: Lettering = { size: 42, colour: '#ffd919' };
const RING = { radius: 66, reach: 120, ticks: ticksIn(2) };
/** The reminder to reload stops once so many gold corks have paid. */
const LEARNT_AFTER = 3;

/** Where each line will form: a ring that closes on the moment, around what it would pay. */
export function drawMeetings(
  carnival: Carnival,
  fraction: number,
  words: Words,
  painter: Painter,
): void {
  const { flying, coming, gun, version, goldLines } = carnival;
  const lettering = isGoldLoaded(carnival) ? GOLD : PLAIN;
  const { colour } = lettering;
  let nudges = version.goldCorkTimes > 1 && goldLines < LEARNT_AFTER && canReload(gun);
  for (const target of flying) {
    const { meetsIn = 0 } = target;
    if (meetsIn <= 0) continue;
    const meeting = meetingOf(target, [...flying, ...coming]);
    if (meeting[0] !== target) continue;
    const place = placeOnFlight(target.part.flight, 0);
    const left = Math.min(1, (meetsIn - fraction) / RING.ticks);
    const closing = painter.reducesMotion
      ? { radius: RING.radius + 14, share: 1 - left }
      : { radius: RING.radius + RING.reach * left };
    const mark = { radius: RING.radius, alpha: 0.95 - 0.4 * left };
    drawRing(place, { ...mark, width: 16, colour: '#2a0f3d' }, painter);
    drawRing(place, { ...mark, width: 8, colour }, painter);
    drawRing(place, { ...closing, width: 6, colour, alpha: 1 - left }, painter);
    // Once some are in line, the figure beside them takes over.
    if (meeting.every(({ inLine }) => inLine === 1))
      painter.write(
        `×${lineTimes(meeting.length, gun, version)}`,
        lettering,
        place.x,
        place.y + 105,
      );
    if (!nudges || meetsIn <= version.reloadTicks.early) continue;
    nudges = false;
    painter.write(
      words('popup.reload'),
      NUDGE,
      clamp(place.x, 250, FIELD.width - 250),
      place.y + 160,
    );
  }
}
