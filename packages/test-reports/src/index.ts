export { captureTests } from './capture.js';
export type { Capture, CaptureOptions, ReportOutcome } from './types.js';
