import cat from './shared/cast/cat-sit.svg';
import mouseCheering from './shared/cast/hero-cheer.svg';
import mouse from './shared/cast/hero-down-0.svg';
import origami from './shared/cast/origami-0.svg';
import pig from './shared/cast/pig-calm.svg';
import pigCheering from './shared/cast/pig-happy.svg';
import roman from './shared/cast/roman.svg';
import rubber from './shared/cast/rubber-0.svg';
import spike from './shared/cast/spike.svg';
import tin from './shared/cast/tin-0.svg';

export interface Character {
  /** Its name is the message `character.<id>`. Saved matches hold it, so it never changes. */
  id: string;
  picture: string;
  cheering?: string;
  /** It sets the picture off, and is dark enough to carry light words. */
  colour: string;
}

/** The members of the cast that a player can be. */
export const CHARACTERS: readonly Character[] = [
  { id: 'pig', picture: pig, cheering: pigCheering, colour: '#0b6f78' },
  { id: 'mouse', picture: mouse, cheering: mouseCheering, colour: '#b3195f' },
  { id: 'cat', picture: cat, colour: '#2447b8' },
  { id: 'rubber', picture: rubber, colour: '#7429c9' },
  { id: 'tin', picture: tin, colour: '#a8420a' },
  { id: 'origami', picture: origami, colour: '#1c7032' },
  { id: 'decoy', picture: spike, colour: '#826000' },
  { id: 'roman', picture: roman, colour: '#b01c2a' },
];
