import type { CastRival } from '../../career/rivals';
import { t } from '../../text/translate';

export function nameOf({ character }: CastRival): string {
  return t({ id: `character.${character}` });
}

export function lineOf({ game, rung }: CastRival, line: 'manner' | 'leads' | 'passed'): string {
  return t({ id: `${game}.rivals.${rung}.${line}` });
}
