import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Showdown } from '../../controller/showdown/showdown';
import { itemAt } from '../../core/lists';
import {
  cloverPicture,
  PRIZE_SLOTS,
  robotPicture,
  SEAT_CHARACTERS,
  SEAT_LOOKS,
} from '../../games/showdownEntry';
import { BOT, isBot, MOST_HANDICAP, padlessSeats, type Seat } from '../../party/showdown';
import { describeSeat, holderName, seatName } from '../../store/seatWords';
import { t } from '../../text/translate';
import { useArcade } from '../context';
import { Icon } from '../parts/Icon';
import { characterOf, variables } from '../party/lookups';
import { Dressed } from '../prizes/Dressed';
import './Seats.css';

const CLOVERS = Array.from({ length: MOST_HANDICAP }, (_, index) => index + 1);

interface CardProps {
  showdown: Showdown;
  index: number;
  seat: Seat | null;
  isPadless: boolean;
}

function SeatCard({ showdown, index, seat, isPadless }: CardProps): ReactNode {
  const greetings = useStore(showdown.usher.room, (room) => room.greetings[index]);
  const announce = useArcade((arcade) => arcade.announce);
  const { colour, shade, badge } = itemAt(SEAT_LOOKS, index);
  const { picture, cheering = picture } = characterOf({
    character: itemAt(SEAT_CHARACTERS, index),
  });
  const name = seatName(index);
  const holder = isPadless ? t('seat.padless') : holderName(seat);

  function raiseHandicap(taken: Seat): void {
    const handicap = (taken.handicap + 1) % (MOST_HANDICAP + 1);
    showdown.change({ seats: showdown.keeper.table.seats.with(index, { ...taken, handicap }) });
    announce(t('seat.handicap', { name, handicap }));
  }

  return (
    <li
      className="seat"
      style={variables({ '--seat': colour, '--player': shade })}
      data-taken={seat !== null}
    >
      <button
        type="button"
        data-corner={index}
        data-quiet
        aria-label={describeSeat(index, seat, holder)}
        // A pointer takes the seat as it lands.
        onClick={({ detail }) => detail === 0 && showdown.usher.claim(index)}
      >
        <img className="seat-badge" src={badge} alt="" />
        {isBot(seat) && <img className="seat-bot" src={robotPicture} alt="" />}
        {/* A new key replays the hop. */}
        <Dressed
          key={greetings}
          className="seat-character"
          picture={seat ? cheering : picture}
          slots={seat ? PRIZE_SLOTS : []}
        />
        <span>
          <b>{name}</b> <small>{holder}</small>
        </span>
      </button>
      <div>
        {seat && (
          <button
            type="button"
            className="button small seat-handicap"
            aria-label={t('seat.handicap', { name, handicap: seat.handicap })}
            onClick={() => raiseHandicap(seat)}
          >
            <span>{t('seat.help')}</span>
            {CLOVERS.map((step) => (
              <img key={step} src={cloverPicture} alt="" data-given={step <= seat.handicap} />
            ))}
          </button>
        )}
        <button
          type="button"
          className="button small"
          aria-label={t(seat ? 'seat.leave' : 'seat.addBot.label', { name })}
          disabled={seat !== null && !showdown.usher.mayLeave()}
          onClick={() => showdown.usher.setSeat(index, seat ? null : BOT)}
        >
          {seat ? <Icon name="cross" /> : <span>{t('seat.addBot')}</span>}
        </button>
      </div>
    </li>
  );
}

/** The four seats, each in its own corner. */
export function Seats({ showdown }: { showdown: Showdown }): ReactNode {
  const seats = useStore(showdown.keeper.store, ({ table }) => table.seats);
  const padless = padlessSeats(
    seats,
    useStore(showdown.usher.room, ({ pads }) => pads),
  );
  return (
    <ul className="seats" aria-label={t('party.who')}>
      {SEAT_LOOKS.map(({ shape }, index) => (
        <SeatCard
          key={shape}
          {...{ showdown, index }}
          seat={seats[index] ?? null}
          isPadless={padless.includes(index)}
        />
      ))}
    </ul>
  );
}
