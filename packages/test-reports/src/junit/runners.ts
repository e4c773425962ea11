import type { Runner } from '../types.js';

export const JUNIT_RUNNERS: Runner[] = [];

export const namedReport: Runner = () => Promise.reject(new Error('report is not read yet'));
