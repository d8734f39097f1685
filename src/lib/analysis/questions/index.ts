export { findCurves, type Sample } from './curves';
export type { Proof } from './exchange';
export { answerTo, type Named } from './inquiry';
export { repliesOf } from './layouts';
export { findLinks, proveLink, type Link, type LinkRow } from './links';
export type { Opener, Situation } from './opening';
export { findPunishes, provePunish, type Punish, type PunishRow } from './punishes';
export {
  findReplies,
  findStrings,
  proveString,
  type Blockstring,
  type StringRequest,
  type StringRow,
} from './strings';
export type { Reply, Verdict } from './verdict';
export { findWakeups, likeliestReversal, type Meaty, type Wakeup } from './wakeups';
