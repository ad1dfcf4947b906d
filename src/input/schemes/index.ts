import type { SchemeId } from '../../core/game';
import type { Scheme } from '../scheme';
import { button } from './button';
import { crosshair } from './crosshair';
import { lanes } from './lanes';
import { steering } from './steering';

export const SCHEMES: Readonly<Record<SchemeId, Scheme>> = { lanes, crosshair, steering, button };
