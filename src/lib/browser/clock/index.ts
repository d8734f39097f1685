export { Clock } from './clock';
export { faster, slower, SPEEDS } from './speed';
