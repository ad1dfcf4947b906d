// The build puts this in the page itself, so it runs while the main script is still on its way.
import { noteArrival } from '../controller/historyEntry';
import { PREFIX } from '../storage/safeStorage';
import { pickLanguage } from '../text/languages';
import type { Preloads } from './preloads';

/** Runs, settings and days all change what the menu says. Blocked storage holds none. */
function storedKeys(): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  } catch {
    return [];
  }
}

function chosenLanguage(): string {
  try {
    return /"language":"(.*?)"/.exec(localStorage.getItem(`${PREFIX}settings`) ?? '')?.[1] ?? '';
  } catch {
    return '';
  }
}

function preload(file: string): void {
  const link = document.createElement('link');
  link.rel = file.endsWith('.js') ? 'modulepreload' : 'preload';
  link.href = file;
  // Each must be asked for just as its user will ask, or it is fetched twice.
  if (file.endsWith('.svg')) link.as = 'image';
  else link.crossOrigin = '';
  if (file.endsWith('.json')) link.as = 'fetch';
  document.head.append(link);
}

/** Only where the address starts a run: a menu's bot can wait, and would hold up the first paint. */
function preloadRun({ games, files }: Preloads): void {
  const [, game = '', screen, named = ''] = location.hash.split('/');
  const { modes, dailyMode = '' } = games[game] ?? {};
  const mode = modes?.[screen === 'daily' ? dailyMode : named];
  for (const place of mode ?? []) preload(files[place] ?? '');
}

function markWhileHeld(menu: HTMLElement): void {
  const mark = (isHeld: boolean): void => void menu.toggleAttribute('data-held', isHeld);
  menu.addEventListener('pointerdown', ({ button }) => mark(button === 0));
  menu.addEventListener('keydown', ({ key }) => mark(key === ' '));
  // A finger's click comes some time after it lifts, so `pointerup` would be too soon.
  for (const type of ['mouseup', 'keyup', 'pointercancel', 'contextmenu', 'blur'])
    window.addEventListener(type, () => mark(false));
}

/** The menu's one button is Mute, which `takeOver` reads. */
function pressButton(button: Element | null): void {
  button?.setAttribute('aria-pressed', String(button.getAttribute('aria-pressed') === 'false'));
}

/** Stands in for the real menu until `takeOver`. Its links need no script: they change the address. */
function showMenu(menu: HTMLElement, message: HTMLElement, isWanted: () => boolean): void {
  let hasFailed = false;
  function follow(): void {
    message.hidden = isWanted() && !hasFailed;
    menu.style.display = message.hidden ? '' : 'none';
    menu.querySelector<HTMLElement>('[data-first]')?.focus();
  }
  function onKeyUp({ key, target }: KeyboardEvent): void {
    if (key === ' ' && target instanceof HTMLAnchorElement) target.click();
  }

  menu.dataset['early'] = '';
  message.after(menu);
  follow();
  window.addEventListener('hashchange', follow);
  window.addEventListener('hashchange', noteArrival);
  menu.addEventListener('keyup', onKeyUp);
  markWhileHeld(menu);
  menu.addEventListener('click', ({ target, detail }) => {
    menu.dataset['clickedBy'] = detail === 0 ? 'key' : 'pointer';
    if (target instanceof Element) pressButton(target.closest('button'));
  });
  onFailure(() => {
    hasFailed = true;
    follow();
  });
}

/** The main script did not arrive, or could not start. A missing picture is no failure. */
function onFailure(listener: () => void): void {
  window.addEventListener('unhandledrejection', listener);
  window.addEventListener(
    'error',
    ({ target }) => {
      if (target === window || target instanceof HTMLScriptElement) listener();
    },
    { capture: true },
  );
}

export function startEarly(preloads: Preloads): void {
  const message = document.querySelector<HTMLElement>('.loading');
  const language = pickLanguage([chosenLanguage(), ...navigator.languages]);
  const template = document.querySelector<HTMLTemplateElement>(`template[lang=${language}]`);
  const menu = template?.content.querySelector('main');
  if (!message || !menu) return;
  const only = new URLSearchParams(location.search).get('only');
  const [firstGame = ''] = Object.keys(preloads.games);
  const isFirstMenu = (): boolean => ['', firstGame].includes(location.hash.replace(/^#\/?/, ''));

  if (language !== 'en') {
    // The message is in English, so it waits until something is wrong.
    message.classList.add('late');
    onFailure(() => message.classList.remove('late'));
  }
  if (isFirstMenu() && !only && storedKeys().length === 0) {
    menu.lang = language;
    showMenu(menu, message, isFirstMenu);
  }
  preload(`${preloads.wordsFolder}/${language}.json`);
  preloadRun(preloads);
  window.addEventListener('hashchange', () => menu.isConnected && preloadRun(preloads));
}
