import type { Runner } from '../types.js';

export const JAVASCRIPT_RUNNERS: Runner[] = [];
