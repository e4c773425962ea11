// For the other tldrx packages alone. Anything here may change in any release.

export { editorSchemas } from './generated/editor-schemas.js';
export { EVENT_TYPES } from './generated/event-types.js';
export { inputSchemas } from './generated/input-schemas.js';
export {
  BUILD_STAGE,
  definitionOf,
  PLAN_STAGE,
  phaseOf,
  STAGE_DEFINITIONS,
  STORIES_FOLDER,
  storedStages,
  storyLogPath,
  storyPath,
  workOf,
} from './stages.js';
