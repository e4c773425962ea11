import type { Runner } from '../types.js';

export { namedReport } from './named-report.js';

export const JUNIT_RUNNERS: Runner[] = [];
