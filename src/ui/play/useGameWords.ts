import { useEffect, useState } from 'react';
import { hasWords, loadWords } from '../../text/catalogue';

/** Fetches a mode's words, and returns whether they have come. */
export function useGameWords(game: string, mode: string): boolean {
  const [outcome, setOutcome] = useState<{ error?: unknown }>();
  useEffect(() => {
    loadWords(game, mode).then(
      () => setOutcome({}),
      (error: unknown) => setOutcome({ error }),
    );
  }, [game, mode]);
  if (outcome?.error) throw outcome.error;
  return hasWords(game, mode);
}
