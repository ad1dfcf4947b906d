import { IntlMessageFormat } from 'intl-messageformat';
import type { Message, MessageValues, Words } from '../core/message';
import { speech } from './catalogue';
import type careerWords from './words/career/en.json';
import type missionWords from './words/missions/en.json';
import type partyWords from './words/party/en.json';
import type prizeWords from './words/prizes/en.json';
import type rivalWords from './words/rivals/en.json';
import type sharingWords from './words/sharing/en.json';
import type shellWords from './words/shell/en.json';

export type ShellMessageId = keyof (typeof shellWords &
  typeof partyWords &
  typeof sharingWords &
  typeof careerWords &
  typeof prizeWords &
  typeof missionWords &
  typeof rivalWords);

/** Styles that a message can name, as in `{amount, number, dollars}`. */
const FORMATS = {
  number: {
    dollars: {
      style: 'currency',
      currency: 'USD',
      currencyDisplay: 'narrowSymbol',
      maximumFractionDigits: 0,
    },
  },
} as const;

/** Each holds `Intl` objects, which are slow to make. */
const formatters = new Map<string, IntlMessageFormat>();
speech.subscribe(() => formatters.clear());

function formatWhole(id: string, values: Record<string, string | number>): string {
  const { messages, locale } = speech.getState();
  const text = messages[id] ?? id;
  if (typeof text === 'string') return text;
  const formatter = formatters.get(id) ?? new IntlMessageFormat(text, locale, FORMATS);
  formatters.set(id, formatter);
  return String(formatter.format(values));
}

/** Looks each id up under the first of `scopes` that has it. */
function wordsIn(scopes: readonly string[]): Words {
  function fill(value: MessageValues[string]): string | number {
    if (typeof value !== 'object') return value;
    if ('id' in value) return format(value);
    return value.amount.toLocaleString(speech.getState().locale, {
      minimumFractionDigits: value.decimals,
      maximumFractionDigits: value.decimals,
    });
  }

  function format({ id, values = {} }: Message): string {
    const scope = scopes.find((prefix) => prefix + id in speech.getState().messages);
    if (scope === undefined) throw new Error(`No catalogue has the message "${id}".`);
    const filled = Object.entries(values).map(([name, value]) => [name, fill(value)] as const);
    return formatWhole(scope + id, Object.fromEntries(filled));
  }

  return (said, values) => {
    const message = typeof said === 'string' ? { id: said, values } : said;
    try {
      return format(message);
    } catch (error) {
      // A missing word or value is a fault, but no reason to stop a player's run.
      if (import.meta.env.DEV) throw error;
      reportError(error);
      return message.id;
    }
  };
}

/** The shell's own words. */
export const t: (said: ShellMessageId | Message, values?: MessageValues) => string = wordsIn(['']);

/** A mode's words stand before its game's, and those before the shell's. */
export function wordsOf({ id }: { id: string }, mode?: string): Words {
  return wordsIn([...(mode ? [`${id}.${mode}.`] : []), `${id}.`, '']);
}

/** The messages whose ids begin with `prefix`, in the catalogue's order. */
export function linesUnder(prefix: string): string[] {
  return Object.keys(speech.getState().messages)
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
    : new Intl.ListFormat(speech.getState().language, { type }).format(present);
}
