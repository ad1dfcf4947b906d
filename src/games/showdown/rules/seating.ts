import { SEATS } from '../../../core/input';

/** By seat: its step of handicap, or `null` if it is empty. */
export type Seating = readonly (number | null)[];

/** As a setup's parameter, such as `00-2`. */
export function seatingText(seating: Seating): string {
  return seating.map((handicap) => handicap ?? '-').join('');
}

export function seatingIn(text: string): Seating {
  return text.split('').map((mark) => (mark === '-' ? null : Number(mark)));
}

/** A seat is taken, left or given another handicap by an `answer`, so the recording has it. */
export function answerFor(seat: number, handicap: number | null): number {
  return 1 + seat + SEATS * (handicap === null ? 0 : handicap + 1);
}

export function changeIn(answer: number): { seat: number; handicap: number | null } {
  const step = Math.floor((answer - 1) / SEATS);
  return { seat: (answer - 1) % SEATS, handicap: step === 0 ? null : step - 1 };
}
