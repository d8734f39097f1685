import { Controls } from './controls';

export { buttonControl, placeFor, type LabAction } from './actions';

/** The page's one set of devices and bindings. */
export const controls = new Controls();

// Storage answers in order, so the bindings are here before the room is, and no first key goes by the defaults.
void controls.preferences.load();
