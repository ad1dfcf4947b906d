import type { Medal } from '../../scores/leagues';
import bronze from '../art/medal-bronze.svg';
import gold from '../art/medal-gold.svg';
import silver from '../art/medal-silver.svg';

export const MEDAL_PICTURES: Readonly<Record<Medal, string>> = { bronze, silver, gold };
