import type { SchemeId } from '../../core/game';
import type { Scheme } from '../scheme';
import { button } from './button';
import { crosshair } from './crosshair';
import { lanes } from './lanes';
import { createControls } from './picking';
import { steering } from './steering';

export const SCHEMES: Readonly<Record<SchemeId, Scheme>> = {
  lanes,
  crosshair,
  steering,
  button,
  picking: { id: 'picking', drags: false, usesDigits: false, cursor: 'pointer', createControls },
};
