import { ARMOUR } from './armour';
import { CLOTHES } from './clothes';
import { HEADWEAR } from './headwear';

export const GEAR = { ...CLOTHES, ...HEADWEAR, ...ARMOUR };
