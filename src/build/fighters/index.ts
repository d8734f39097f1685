import { alpha } from './alpha';
import { bravo } from './bravo';
import { charlie } from './charlie';

export const FIGHTERS = [alpha, bravo, charlie];
