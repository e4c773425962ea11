import { initWorkspace, listExperts, packsStatus, refreshMap, setPacks } from '@tldrx/workspace';
import { inWorkspace } from './context.js';
import { operation } from './operation.js';

export const WORKSPACE_OPERATIONS = {
  init: operation('init', ({ cwd, root, env }) => initWorkspace({ cwd, root, env })),

  map: operation('map', (place) => refreshMap(inWorkspace(place))),

  'expert-list': operation('expert-list', (place) => ({ experts: listExperts(inWorkspace(place)) })),

  'expert-packs-enable': operation('expert-packs-enable', (place) =>
    setPacks({ ...inWorkspace(place), enabled: true }),
  ),

  'expert-packs-disable': operation('expert-packs-disable', (place) =>
    setPacks({ ...inWorkspace(place), enabled: false }),
  ),

  'expert-packs-status': operation('expert-packs-status', (place) => packsStatus(inWorkspace(place))),
};
