export { Sound } from './sound';
