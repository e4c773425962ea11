// For the other tldrx packages alone. Anything here may change in any release.
export { startAwakeClock } from './awake-clock.js';
export { InvalidCommand, longForm } from './command-steps.js';
