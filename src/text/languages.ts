/** Each under the name that its speakers know it by. The first stands in for any other. */
export const LANGUAGES = {
  en: 'English',
  es: 'Español',
  'pt-BR': 'Português',
  fr: 'Français',
  de: 'Deutsch',
} as const;

export type Language = keyof typeof LANGUAGES;

const baseOf = (tag: string): string | undefined => tag.toLowerCase().split('-')[0];

function isLanguage(tag: string): tag is Language {
  return Object.hasOwn(LANGUAGES, tag);
}

export const LANGUAGE_TAGS: readonly Language[] = Object.keys(LANGUAGES).filter(isLanguage);

/** The first of the wanted tags that the arcade speaks, in any region's form. */
export function pickLanguage(wanted: readonly string[]): Language {
  return (
    wanted.flatMap((tag) =>
      LANGUAGE_TAGS.filter((language) => baseOf(language) === baseOf(tag)),
    )[0] ?? 'en'
  );
}

/** The language as it is written in the browser's region, which its own tags in that language say best. */
export function localeFor(language: Language, tags: readonly string[]): string {
  const region = [...tags.filter((tag) => baseOf(tag) === baseOf(language)), ...tags]
    .map((tag) => /^\w+(?:-\w{4})?-([a-z]{2}|\d{3})\b/i.exec(tag)?.[1])
    .find(Boolean);
  return new Intl.Locale(language, { region }).baseName;
}
