import { Random } from '../../../../core/random';
import { createBoss, type Boss } from './bosses';
import type { Cast, Pattern } from './patterns';
import { BOSS_EVERY, type Kind } from './tuning';
import type { Version } from './versions';

export interface Wave {
  cast: Cast;
  /** How fast everything flies. */
  pace: number;
  /** Never more than four, which is what the legend holds. */
  kinds: readonly Kind[];
  /** The formations still to come. A new one has the sky to itself. */
  programme: { pattern: Pattern; isNew: boolean }[];
  boss?: Boss;
  /** No duck has escaped and no shot has been wasted. */
  isClean: boolean;
}

function castOf(wave: number): Cast {
  const big = wave > BOSS_EVERY && wave % 3 === 0 ? 'medium' : 'large';
  return { wave, big, little: big === 'medium' || wave % 4 === 0 ? 'small' : 'medium' };
}

/** Patterns are dealt like cards, so that every seed is about as rich as any other. */
function deal(patterns: readonly Pattern[], count: number, random: Random): Pattern[] {
  const dealt: Pattern[] = [];
  while (dealt.length < count) dealt.push(...random.shuffled(patterns));
  return dealt.slice(0, count);
}

export function planWave(
  wave: number,
  version: Version,
  random: Random,
  fresh = version.newPatterns[wave - 1] ?? [],
): Wave {
  const { newPatterns, formations, bossEvery = BOSS_EVERY } = version;
  const cast = castOf(wave);
  const pace = version.pace.first + version.pace.step * (wave - 1);
  if (wave % bossEvery === 0) {
    const kinds = [cast.big, 'weakPoint', 'decoy'] as const;
    return {
      cast,
      pace,
      kinds,
      programme: [],
      boss: createBoss(wave / bossEvery - 1),
      isClean: true,
    };
  }

  const guest = wave > 1 && wave % 2 === 1 ? 'balloon' : 'golden';
  const known = newPatterns
    .slice(0, wave)
    .flat()
    .filter((pattern) => pattern !== 'golden' && (pattern !== 'balloon' || guest === 'balloon'));
  const count = Math.min(formations.most, formations.first + Math.floor(wave / 2));
  const mixed = deal(known, count - fresh.length, random);
  if (guest === 'golden' && wave > 2) random.shuffleInto(mixed, ['golden']);
  const programme = [...fresh, ...mixed].map((pattern, index) => ({
    pattern,
    isNew: index < fresh.length,
  }));
  return { cast, pace, kinds: [cast.big, cast.little, guest, 'decoy'], programme, isClean: true };
}
