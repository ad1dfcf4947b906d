import * as v from 'valibot';

export const LONGEST_NAME = 30;

/**
 * Takes out what could reorder or break the words around a name: a line or paragraph break ends the
 * isolation of `<bdi>`. Joiners stay, because Persian and emoji need them.
 */
export function cleanName(name: string): string {
  return name
    .replaceAll(/[\p{Bidi_Control}\p{Surrogate}]/gu, '')
    .replaceAll(/[\p{Control}\p{Line_Separator}\p{Paragraph_Separator}]/gu, ' ');
}

/** A text field's own limit does not hold while an input method is composing. */
export function clipName(name: string): string {
  // The cut can leave half of a character.
  return cleanName(cleanName(name).slice(0, LONGEST_NAME));
}

export const NameSchema: v.GenericSchema<string> = v.pipe(
  v.string(),
  v.maxLength(LONGEST_NAME),
  v.transform(cleanName),
);
