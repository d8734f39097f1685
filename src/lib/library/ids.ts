export { distinctIds } from '../game/ids';
