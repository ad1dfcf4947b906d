import { i18n } from './catalogue';

const STYLES = {
  short: { dateStyle: 'medium' },
  long: { weekday: 'long', month: 'long', day: 'numeric' },
  month: { month: 'long', year: 'numeric' },
  initial: { weekday: 'narrow' },
} as const;

/** Words for a date on the calendar, given as its midnight in UTC. */
export function showDate(date: Date, style: keyof typeof STYLES): string {
  return i18n.date(date, { ...STYLES[style], timeZone: 'UTC' });
}
