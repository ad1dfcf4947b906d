import type { Message, MessageValues, Words } from '../core/message';
import { i18n } from './catalogue';
import type screenWords from './words/screens/en.json';
import type startWords from './words/start/en.json';

export type ShellMessageId = keyof typeof startWords | keyof typeof screenWords;

/** Styles that a message can name, as in `{amount, number, dollars}`. */
const FORMATS: Readonly<Record<string, Intl.NumberFormatOptions>> = {
  dollars: {
    style: 'currency',
    currency: 'USD',
    currencyDisplay: 'narrowSymbol',
    maximumFractionDigits: 0,
  },
};

/** Lingui decodes escapes even in values, so a backslash in a player's text passes through as this. */
const BACKSLASH = '\u{10FFFD}';

/** A missing word is a fault, but no reason to stop a player's run. */
function standIn(text: string, fault: string): string {
  const error = new Error(fault);
  if (import.meta.env.DEV) throw error;
  reportError(error);
  return text;
}

/** Looks each id up under the first of `scopes` that has it. */
function wordsIn(scopes: readonly string[]): Words {
  function fill(value: MessageValues[string]): string | number {
    if (typeof value === 'number') return value;
    if (typeof value === 'string') return value.replaceAll('\\', BACKSLASH);
    if ('id' in value) return format(value);
    const { amount, decimals } = value;
    return i18n.number(amount, {
      minimumFractionDigits: decimals,
      maximumFractionDigits: decimals,
    });
  }

  function format({ id, values = {} }: Message): string {
    const scope = scopes.find((prefix) => prefix + id in i18n.messages);
    if (scope === undefined) return standIn(id, `No catalogue has the message "${id}".`);
    // Left to itself, Lingui drops a blank that has no value and says nothing.
    const filled = new Proxy(values, {
      get: (_, name: string) => fill(values[name] ?? standIn('', `"${id}" needs {${name}}.`)),
    });
    return i18n.t(scope + id, filled, { formats: FORMATS });
  }

  return (said, values) =>
    format(typeof said === 'string' ? { id: said, values } : said).replaceAll(BACKSLASH, '\\');
}

/** The shell's own words. */
export const t: (said: ShellMessageId | Message, values?: MessageValues) => string = wordsIn(['']);

/** A mode's words stand before its game's, and those before the shell's. */
export function wordsOf({ id }: { id: string }, mode?: string): Words {
  return wordsIn([...(mode ? [`${id}.${mode}.`] : []), `${id}.`, '']);
}

/** The messages whose ids begin with `prefix`, in the catalogue's order. */
export function linesUnder(prefix: string): string[] {
  return Object.keys(i18n.messages)
    .filter((id) => id.startsWith(`${prefix}.`))
    .map((id) => t({ id }));
}

/** Whole sentences, as one text. */
export function sentences(...all: (string | false | null | undefined)[]): string {
  return all.filter(Boolean).join(' ');
}

export function listOf(
  items: readonly (string | false | undefined)[],
  type: 'unit' | 'disjunction' = 'unit',
): string {
  const present = items.filter((item): item is string => Boolean(item));
  return type === 'unit'
    ? present.join(t('listSeparator'))
    : new Intl.ListFormat(i18n.locale, { type }).format(present);
}
