import { bundleFiles, type LaunchRecord } from '../bundle.js';
import type { Account } from '../driver.js';
import { apiFailure, failure, isSpendLimit, outOfCredit, resettingAt, stalled } from '../failures.js';
import { readJsonLines, readText } from '../json.js';
import { objectInText, withoutCost } from '../model-schema.js';
import type { AgentFailure } from '../types.js';
import { deniedIn } from './denials.js';
import { type CodexEvent, tokensOf } from './events.js';
import { longRetryIn } from './retries.js';
import { findRollout, type Rollout, readRollout } from './rollout.js';
import { UsageMeter } from './usage.js';

const LOGIN = 'log in with: codex login';

/** `text` is from the turn.failed event, which Codex writes and the model cannot. */
function failureOf(text: string, { error = '', status, resetsAt }: Rollout): AgentFailure {
  const message = `codex: ${text}`;
  const variable = /^Missing environment variable: `(\w+)`/.exec(text)?.[1];
  if (variable) return failure('logged-out', message, `set ${variable}`);
  if (error === 'unauthorized' || /^unexpected status 401 .*Missing bearer/.test(text)) {
    return failure('logged-out', message, LOGIN);
  }
  if (
    error === 'usage_limit_exceeded' ||
    /^(You.ve hit your usage limit|Quota exceeded)/.test(text) ||
    isSpendLimit(text)
  ) {
    return resettingAt(outOfCredit(message), resetsAt);
  }
  if (error === 'rate_limit_exceeded') return resettingAt(failure('limit', message), resetsAt);
  // A 400 comes as its raw body, with no status.
  if (/^(context_window_exceeded|bad_request)$|_policy/.test(error) || text.startsWith('{')) {
    return failure('bad-request', message);
  }
  const stated = /^(?:unexpected status|exceeded retry limit, last status:) (\d{3})/.exec(text)?.[1];
  return resettingAt(apiFailure(stated ? Number(stated) : status, message, LOGIN), resetsAt);
}

function failureOfRetry(stderr: string): AgentFailure | undefined {
  const retry = readText(stderr).split('\n').map(longRetryIn).findLast(Boolean);
  const message = `codex: the provider answered ${retry?.status ?? 'with an error'}, and asked for a pause`;
  return retry && resettingAt(apiFailure(retry.status, message, LOGIN), retry.at);
}

export function codexAccount(bundle: string, record: LaunchRecord): Account {
  let thread: string | undefined;
  let closing: CodexEvent | undefined;
  let last = '';
  let lastWords = '';
  for (const event of readJsonLines<CodexEvent>(bundleFiles(bundle).stdout)) {
    thread ??= event.thread_id;
    if (event.type === 'turn.completed' || event.type === 'turn.failed') closing = event;
    if (event.item?.type !== 'agent_message') continue;
    last = event.item.text ?? '';
    if (objectInText(last) === undefined) lastWords = last;
  }
  const completed = closing?.type === 'turn.completed';
  const rollout = completed ? {} : readRollout(record.logs, thread);
  const meter = thread ? new UsageMeter(record, thread) : undefined;
  const logged = meter?.read();
  // The closing event of a resumed thread counts its earlier launches too.
  const stated = closing?.usage && !record.resumed ? tokensOf(closing.usage) : undefined;
  return {
    // The schema shapes its remarks along the way too, so only the turn's end makes a message the answer.
    result: completed ? withoutCost(objectInText(last)) : undefined,
    failure:
      record.end?.ending === 'gave-up'
        ? failureOfRetry(bundleFiles(bundle).stderr)
        : thread && record.end?.ending === 'idle'
          ? stalled('codex')
          : closing?.error && failureOf(closing.error.message ?? '', rollout),
    tokens: logged?.calls ? logged.tokens : stated,
    calls: logged?.calls || (thread && !findRollout(record.logs, thread) ? undefined : 0),
    session: thread,
    denied: deniedIn(meter?.ownLogs ?? [], record),
    lastWords,
  };
}
