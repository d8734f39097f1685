import { Controls } from './controls';

export { buttonControl, placeFor, type LabAction } from './actions';

/** The page's one set of devices and bindings. */
export const controls = new Controls();
