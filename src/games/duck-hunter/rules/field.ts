import type { Size } from '../../../core/geometry';

/** Apart from the tuning, which the menus need not fetch. */
export const FIELD: Size = { width: 1000, height: 1000 };
