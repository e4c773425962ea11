import { checkPush } from '../ci/destination.js';
import { installGithub, uninstallGithub } from '../ci/github.js';
import { pushRun } from '../ci/push.js';
import { testNotifier } from '../test-notifier.js';
import { inWorkspace, onRun } from './context.js';
import { operation } from './operation.js';

export const UNATTENDED_OPERATIONS = {
  'run-push': operation('run-push', async (place, input) => {
    const options = onRun(place, input, { orLatest: true });
    return { run: options.run, ...(await pushRun(options)) };
  }),

  'run-push-check': operation(
    'run-push-check',
    async (place, input) => {
      const options = onRun(place, input, { orLatest: true });
      return { run: options.run, ...(await checkPush(options)) };
    },
    { outputOf: 'run-push' },
  ),

  'install-github': operation('install-github', (place, { uninstall }) =>
    (uninstall ? uninstallGithub : installGithub)(inWorkspace(place)),
  ),

  'notify-test': operation('notify-test', async (place) => {
    const result = await testNotifier(inWorkspace(place));
    return { sent: result.reason === null, ...result };
  }),
};
