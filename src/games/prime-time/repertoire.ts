// Every folder in `microgames`. Its code comes with the game, and its pictures when they are due.
import type { Microgame } from './rules/microgame';
import type { MicrogameView } from './view/microgameView';

export interface Poster {
  /** It fills the field, and is not drawn on a calm background, so it holds nothing that matters. */
  backdrop: string;
  /** It stands for the round, on the practice screen and on a result. */
  picture: string;
}

export interface Listing extends Poster {
  id: string;
  rules: Microgame;
  view: MicrogameView;
}

const RULES = import.meta.glob<Microgame>('./microgames/*/rules.ts', {
  eager: true,
  import: 'rules',
});
const POSTERS = import.meta.glob<Poster>('./microgames/*/poster.ts', { eager: true });
const VIEWS = import.meta.glob<MicrogameView>('./microgames/*/view.ts', {
  eager: true,
  import: 'view',
});

function fileOf<File>(files: Readonly<Record<string, File>>, id: string, name: string): File {
  const file = files[`./microgames/${id}/${name}.ts`];
  if (!file) throw new RangeError(`The microgame "${id}" has no ${name}`);
  return file;
}

export const REPERTOIRE: readonly Listing[] = Object.values(RULES).map((rules) => ({
  id: rules.id,
  rules,
  ...fileOf(POSTERS, rules.id, 'poster'),
  view: fileOf(VIEWS, rules.id, 'view'),
}));
