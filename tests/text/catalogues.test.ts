import { expect, test } from 'vitest';
import { languages, readCatalogue } from '../../scripts/catalogues.js';
import { faultsIn } from '../../scripts/checkCatalogues.js';
import { LANGUAGES, pickLanguage } from '../../src/text/languages';

test.each(languages())('%s has every message, with the same blanks as English', (language) => {
  expect(faultsIn(readCatalogue(language))).toEqual([]);
});

test('the check finds a missing message, a stray one, and a blank that differs', () => {
  const english = [
    { id: 'a', text: 'A' },
    { id: 'b', text: '{count, plural, one {# by {name}} other {# by {name}}}' },
  ];
  const faulty = [
    { id: 'b', text: '{count, plural, other {# de {nom}}}' },
    { id: 'c', text: 'C' },
  ];
  expect(faultsIn(faulty, english)).toEqual([
    'a is missing',
    'b has {count, nom}, not {count, name}',
    'c is not in English',
  ]);
});

test('every language on offer has a catalogue', () => {
  expect(languages().toSorted()).toEqual(Object.keys(LANGUAGES).toSorted());
});

test.each([
  [['', 'es-MX', 'en'], 'es'],
  [['', 'ja', 'pt-PT'], 'pt-BR'],
  [['de', 'fr'], 'de'],
  [['tlh', 'ja'], 'en'],
])('%j is spoken to in %s', (wanted, language) => {
  expect(pickLanguage(wanted)).toBe(language);
});
