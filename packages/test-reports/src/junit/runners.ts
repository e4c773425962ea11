import type { Runner } from '../types.js';
import { gradle } from './gradle.js';
import { maven } from './maven.js';
import { pytest } from './pytest.js';

export { namedReport } from './named-report.js';

export const JUNIT_RUNNERS: Runner[] = [pytest, maven, gradle];
