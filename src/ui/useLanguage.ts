import { useEffect, useLayoutEffect, useSyncExternalStore } from 'react';
import type { Settings } from '../storage/settings';
import { i18n, setLanguage } from '../text/catalogue';
import { LANGUAGES, pickLanguage, type Language } from '../text/languages';
import { t } from '../text/translate';
import { useArcade } from './context';

export function languageFor({ language }: Settings): Language {
  return pickLanguage([language, ...navigator.languages]);
}

function onBrowserChange(listener: () => void): () => void {
  window.addEventListener('languagechange', listener);
  return () => window.removeEventListener('languagechange', listener);
}

const onCatalogueChange = (listener: () => void): (() => void) => i18n.on('change', listener);

/** Follows the setting and the browser. Call it at the top, so that a change renders every word again. */
export function useLanguage(): void {
  const settings = useArcade((arcade) => arcade.settings);
  const announce = useArcade((arcade) => arcade.announce);
  const wanted = useSyncExternalStore(onBrowserChange, () => languageFor(settings));
  const spoken = useSyncExternalStore(onCatalogueChange, () => i18n.locale);

  useEffect(() => {
    setLanguage(wanted).catch(() =>
      announce(t('failure.partNotLoaded', { name: LANGUAGES[wanted] })),
    );
  }, [wanted, announce]);

  useLayoutEffect(() => {
    document.documentElement.lang = spoken;
  }, [spoken]);
}
