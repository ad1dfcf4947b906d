/** What one player presses, where several play at once. */
export type Hand =
  | { kind: 'key'; code: string; label: string }
  | { kind: 'pad'; index: number }
  | { kind: 'corner'; seat: number };

export const SPACE: Hand = { kind: 'key', code: 'Space', label: 'Space' };

export function idOf(hand: Hand): string {
  if (hand.kind === 'key') return hand.code;
  return hand.kind === 'pad' ? `pad ${hand.index}` : `corner ${hand.seat}`;
}
