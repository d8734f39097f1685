/* Stored takes. All of it is fetched once there is something to store or to bring back. */

export { Keeper } from './keeper';
export { loadState, saveState } from './states';
