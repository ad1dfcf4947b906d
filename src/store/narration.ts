import type { Banner, Choice, Readout } from '../core/game';
import { figure, message, type Message, type Words } from '../core/message';
import type { Report } from '../runtime/playback';
import type { Run } from '../scores/run';
import { listOf, sentences, t, wordsOf } from '../text/translate';

export function wordsOfRun({ cabinet, setup }: Pick<Run, 'cabinet' | 'setup'>): Words {
  return wordsOf(cabinet, setup.mode);
}

function bannerWords(
  banner: Banner | undefined,
  last: Banner | undefined,
  words: Words,
): string | undefined {
  const said = (part: Message | undefined): string => (part ? words(part) : '');
  const hasSameLead = said(last?.lead) === said(banner?.lead);
  if (!banner || (hasSameLead && said(last?.title) === said(banner.title))) return undefined;
  // "Starting in 3", "2", "1": the lead is said once.
  const headline = sentences(!hasSameLead && said(banner.lead), said(banner.title));
  return banner.detail ? t('spoken.banner', { headline, detail: said(banner.detail) }) : headline;
}

export function readOut(readouts: readonly Readout[], words: Words): string[] {
  return readouts.map(({ id, value }) =>
    words('spoken.readout', { label: message(`readout.${id}`), value }),
  );
}

/** What all of the choices are about, if it is one thing. */
export function subjectOf(choices: readonly Choice[], words: Words): string | undefined {
  const [subject, other] = new Set(choices.map(({ about }) => words(about)));
  return other === undefined ? subject : undefined;
}

function describeChoice({ id, about, ware }: Choice, words: Words): string {
  const { kicker, note, isPicked } = ware ?? {};
  const said = words('spoken.choice', { label: message(`choice.${id}`), about });
  return sentences(
    kicker && words(kicker),
    said,
    note && words(note),
    isPicked && t('spoken.picked'),
  );
}

function question({ choices, status }: Report, words: Words): string[] {
  const subject = subjectOf(choices, words);
  const labels = choices.map(({ id }) => words(`choice.${id}`));
  if (subject) return [t('spoken.question', { subject, choices: listOf(labels, 'disjunction') })];
  const shop = status.build?.shop;
  const asked = choices.filter(({ ware }) => ware?.shelf !== 'held');
  return [
    ...(shop ? [...readOut(shop.figures, words), words(shop.stake)] : []),
    ...asked.map((choice) => describeChoice(choice, words)),
  ];
}

/** The answer to the status key. */
export function describe(report: Report, words: Words): string {
  const { readouts, speech } = report.status;
  const gauges = speech?.gauges ?? [];
  return sentences(
    ...readOut(readouts, words),
    ...gauges.map((gauge) => words(gauge)),
    ...question(report, words),
  );
}

/** What a screen reader should hear as a run moves from one report to the next. */
export function narrate(
  now: Report,
  before: Report | null,
  words: Words,
  offersNewRun = true,
): string[] {
  const { status, resumingIn, choices } = now;
  const lostCause = status.stakes?.lostCause;
  // A shop is read out as it opens, and not again after each pick.
  const isSameShop = status.build?.shop && before?.status.build?.shop;
  const isNews = (choices !== before?.choices && !isSameShop) || before?.phase === 'paused';
  const isAsking = choices.length > 0 && isNews && now.phase !== 'paused';
  const reminders = status.build?.shop ? [] : status.readouts.slice(0, 2);
  return [
    bannerWords(status.banner, before?.status.banner, words),
    resumingIn > 0 && resumingIn !== before?.resumingIn && t(figure(resumingIn)),
    lostCause &&
      !before?.status.stakes?.lostCause &&
      sentences(words(lostCause), offersNewRun && t('spoken.newRun')),
    isAsking && sentences(...question(now, words), ...readOut(reminders, words)),
  ].filter((text) => typeof text === 'string');
}
