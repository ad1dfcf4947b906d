// The build runs this in Node, for the menu and the preloads that it puts in the page.
import { renderToStaticMarkup } from 'react-dom/server';
import { SoundSystem } from '../audio/soundSystem';
import { createServices } from '../controller/services';
import { loadRules, newSetup } from '../core/cabinet';
import { flagship } from '../games/catalogue';
import { picturesOf } from '../runtime/loadGame';
import { createArcadeStore } from '../store/arcadeStore';
import { setLanguage } from '../text/catalogue';
import { LANGUAGE_TAGS } from '../text/languages';
import { wordsOf } from '../text/translate';
import { ServicesContext } from '../ui/context';
import { MenuScreen } from '../ui/menu/MenuScreen';

export { cabinets } from '../games/catalogue';

const ignore = (): void => undefined;
const EMPTY_STORAGE: Storage = {
  length: 0,
  key: () => null,
  getItem: () => null,
  setItem: ignore,
  removeItem: ignore,
  clear: ignore,
};

const store = createArcadeStore({
  openStorage: () => EMPTY_STORAGE,
  now: () => 0,
  randomBits: () => 0,
});
const services = createServices(store, new SoundSystem(store.getState().settings));

/** By language, as someone who has never played sees it. */
export const menus: Record<string, string> = {};
for (const language of LANGUAGE_TAGS) {
  await setLanguage(language);
  menus[language] = renderToStaticMarkup(
    <ServicesContext value={services}>
      <MenuScreen cabinet={flagship} />
    </ServicesContext>,
  );
}

const setup = newSetup(flagship, flagship.modes[0].id, 0);
const game = await loadRules(flagship, setup);

/** Those of the mode that New Game starts. */
export const firstPictures: string[] = picturesOf(game.createView(wordsOf(flagship, setup.mode)));
