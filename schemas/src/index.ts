export { type ErrorDetails, EXIT, type ExitCode, TldrxError } from '@tldrx/utils';
export { type EventType, isEvent, type PayloadOf } from './events.js';
export { resultSchemas } from './generated/result-schemas.js';
export type * from './generated/types.js';
export { VERSION } from './generated/version.js';
export { STAGES } from './stages.js';
export { type Validated, validate } from './validate.js';
export type { Violation } from './violations.js';
