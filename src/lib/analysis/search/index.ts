export { distancesFor, meterField, originAt, type Position } from './position';
export { RANKINGS, type Combo, type Constraints, type Findings, type Origin, type Ranking } from './question';
export { ComboSearch } from './search';
