import { basename } from 'node:path';
import type { TestResult } from '@tldrx/test-analysis';
import { Parser } from 'htmlparser2';
import { textOf, UnreadableReport } from './report-files.js';
import { MAX_MESSAGE } from './texts.js';

type Attributes = Record<string, string | undefined>;

/** A `<testcase>`, or a failure of a `<testsuite>` outside any. */
export interface Case {
  /** Of the `<testsuite>` elements around it, the outermost first. */
  suites: Attributes[];
  /** Absent for a failure outside any test. */
  attributes?: Attributes;
  status: TestResult['status'];
  message?: string;
}

const MAX_DEPTH = 64;
const FAILURES = ['failure', 'error'];
/** Surefire's earlier tries of a test. Its last try decides. */
const TRIES = ['flakyFailure', 'flakyError', 'rerunFailure', 'rerunError'];
/** CTest and GoogleTest say it in an attribute. */
const STATUSES = new Map<string | undefined, Case['status']>([
  ['fail', 'failed'],
  ['failed', 'failed'],
  ['notrun', 'skipped'],
  ['disabled', 'skipped'],
  ['skipped', 'skipped'],
]);

/** Streams a JUnit file. The parser knows no DTD, and lets through the control characters that real tools write. */
export function parseJunit(path: string, onCase: (found: Case) => void): void {
  const refuse = (why: string): never => {
    throw new UnreadableReport(`The report ${basename(path)} ${why}.`);
  };
  const open: string[] = [];
  let suites: Attributes[] = [];
  let current: Case | undefined;
  let currentDepth = 0;
  /** The failure whose text is its message. */
  let quoted: Case | undefined;
  let lastOpened = -1;
  let hasRoot = false;
  let countsFailure: Attributes | undefined;
  let hasFailure = false;

  function onopentag(tag: string, attributes: Attributes): void {
    const isInSuite = open.at(-1)?.startsWith('testsuite');
    if (open.length === 0 && tag !== 'testsuite' && tag !== 'testsuites') refuse('is not JUnit XML');
    if (open.push(tag) > MAX_DEPTH) refuse(`is nested more than ${MAX_DEPTH} deep`);
    hasRoot = true;
    lastOpened = parser.endIndex;
    if (tag === 'testsuite') {
      suites = [...suites, attributes];
      if (Number(attributes.failures) > 0 || Number(attributes.errors) > 0) countsFailure ??= attributes;
    } else if (tag === 'testcase' && current) refuse('is malformed');
    else if (tag === 'testcase' || (isInSuite && !current && FAILURES.includes(tag))) {
      current = { suites, status: STATUSES.get(attributes.status) ?? 'passed' };
      if (tag === 'testcase') current.attributes = attributes;
      currentDepth = open.length;
    }
    if (!current) return;
    if (TRIES.includes(tag)) hasFailure = true;
    if (tag === 'skipped' && current.status === 'passed') current.status = 'skipped';
    if (FAILURES.includes(tag) && current.message === undefined) {
      current.status = 'failed';
      const { message = '', type = '' } = attributes;
      // The type of an error tells a missing class from a wrong result.
      const hasType = tag === 'error' && message && !message.includes(type);
      current.message = hasType ? `${type}: ${message}` : message;
      if (!current.message) quoted = current;
    }
  }

  function onclosetag(tag: string, isImplied: boolean): void {
    // The parser also calls the end of `<tag/>` implied.
    if (isImplied && parser.endIndex !== lastOpened) refuse('is malformed');
    lastOpened = -1;
    quoted = undefined;
    if (current && open.length === currentDepth) {
      hasFailure ||= current.status === 'failed';
      onCase(current);
      current = undefined;
    }
    if (tag === 'testsuite') suites = suites.slice(0, -1);
    open.pop();
  }

  function ontext(text: string): void {
    if (open.length === 0 && text.trim()) refuse(hasRoot ? 'is malformed' : 'is not JUnit XML');
    if (quoted && (quoted.message ?? '').length <= MAX_MESSAGE) quoted.message = `${quoted.message}${text}`.trimStart();
  }

  function onprocessinginstruction(name: string, text: string): void {
    if (name.startsWith('!') && /ENTITY/.test(text)) refuse('declares entities');
  }

  const parser = new Parser({ onopentag, onclosetag, ontext, onprocessinginstruction }, { xmlMode: true });
  for (const text of textOf(path)) parser.write(text);
  if (!hasRoot || open.length > 0) refuse('stops before its end');
  if (countsFailure && !hasFailure)
    onCase({ suites: [countsFailure], status: 'failed', message: 'It counts a failure, and names no test for it.' });
}
