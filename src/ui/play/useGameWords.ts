import { useEffect, useState } from 'react';
import { hasWords, loadWords } from '../../text/catalogue';

/** Fetches a game's words, and returns whether they have come. */
export function useGameWords(game: string): boolean {
  const [outcome, setOutcome] = useState<{ error?: unknown }>();
  useEffect(() => {
    loadWords(game).then(
      () => setOutcome({}),
      (error: unknown) => setOutcome({ error }),
    );
  }, [game]);
  if (outcome?.error) throw outcome.error;
  return hasWords(game);
}
