import { CHARACTERS } from './characters';

const PICTURES = import.meta.glob<string>('./shared/prizes/*.svg', {
  eager: true,
  import: 'default',
});

/** Each prize has one picture, named by its id. A character's is that of the cast. */
export function prizePicture(id: string): string {
  return (
    PICTURES[`./shared/prizes/${id}.svg`] ?? CHARACTERS.find((one) => one.id === id)?.picture ?? ''
  );
}
