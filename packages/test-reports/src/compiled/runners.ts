import type { Runner } from '../types.js';

export const COMPILED_RUNNERS: Runner[] = [];
