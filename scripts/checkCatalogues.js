import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import { readCatalogue } from './catalogues.js';

/** A message's blanks, each with its number style, and for a `select` its cases. */
export function blanksOf(text) {
  const blanks = new Set();
  function walk(tokens) {
    for (const [name, type, format] of [tokens].flat().filter((token) => Array.isArray(token))) {
      const cases =
        typeof format === 'object'
          ? Object.entries(format).filter(([key]) => key !== 'offset')
          : [];
      if (type === 'select')
        blanks.add(
          `${name}: ${cases
            .map(([key]) => key)
            .toSorted()
            .join('/')}`,
        );
      else blanks.add(typeof format === 'string' ? `${name} as ${format}` : name);
      if (cases.length > 0 && !('other' in format)) blanks.add(`${name} with no "other"`);
      for (const [, inner] of cases) walk(inner);
    }
  }
  walk(compileMessageOrThrow(text));
  return [...blanks].toSorted().join(', ');
}

/** What is wrong with a language's messages, measured against English. */
export function faultsIn(messages, english = readCatalogue('en')) {
  const left = new Map(messages.map(({ id, text }) => [id, text]));
  const faults = english.flatMap(({ id, text }) => {
    const translated = left.get(id);
    left.delete(id);
    if (translated === undefined) return [`${id} is missing`];
    const [wanted, found] = [text, translated].map(blanksOf);
    return wanted === found ? [] : [`${id} has {${found}}, not {${wanted}}`];
  });
  return [...faults, ...[...left.keys()].map((id) => `${id} is not in English`)];
}
