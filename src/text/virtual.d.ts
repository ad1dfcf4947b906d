declare module 'virtual:catalogues' {
  import type { Messages } from '@lingui/core';

  /** `start`, `screens`, and the id of each game. */
  export const PARTS: readonly string[];
  export function readPart(language: string, part: string): Promise<Messages>;
}
