import { formatSpend } from '@tldrx/budget';
import { workOf } from '@tldrx/schemas/internal';
import type { RunView } from '@tldrx/stage-runner';
import { pluralize } from '@tldrx/utils';
import { describeBases, describeRework } from '../cost/words.js';
import { describeFinding } from '../log/findings.js';
import { describeSkipped } from '../log/run-log.js';
import { ACTIVITIES, type Activity } from '../log/spans.js';
import { list, literal, table } from '../markdown.js';
import { headline, standing } from '../run-markdown.js';
import { duration, joined } from '../text.js';
import type { RetroFacts } from './facts.js';

function section(title: string, ...parts: (string | false | null)[]): string {
  return `## ${title}\n\n${joined('\n\n', ...parts) || 'None.'}`;
}

/** The part of retro.md that tldrx writes. */
export function retroText(view: RunView, facts: RetroFacts): string {
  const { rejections, check_failures, findings, lessons, money } = facts;
  const bases = describeBases(money);
  const byStage = money.by_stage.flatMap((stage) => [
    stage,
    ...(workOf(stage.name) === 'build'
      ? money.by_story.map((story) => ({ ...story, name: `of which ${story.name}` }))
      : []),
  ]);
  return joined(
    '\n\n',
    `# Retro: ${literal(view.title ?? view.run)}`,
    headline(view),
    section('Delivered against planned', delivery(view, facts), standing(view)),
    section(
      'Money',
      byStage.length > 0 &&
        table(
          ['Stage', 'Turns', 'Spent'],
          byStage.map((row) => [row.name, String(row.turn_count), formatSpend(row)]),
        ),
      list([joined(': ', `In all, ${formatSpend(money)}`, bases), ...describeRework(money)]),
    ),
    section('Time', time(facts.time_ms)),
    section(
      'Rejections',
      list(
        rejections.map(
          ({ stage, story, by, note }) =>
            `${story ?? stage ?? 'A stage'} was sent back by ${by}${note ? `: "${note}"` : '.'}`,
        ),
      ),
    ),
    section(
      'Check failures',
      list(
        check_failures.map(({ check, repo, count: failures, on_base, stories, first_failure }) => {
          const where = joined(', ', on_base > 0 && 'the untouched base', ...stories);
          const times = failures === 1 ? 'once' : `${failures} times`;
          return joined(
            ' ',
            `${joined(' of ', check, repo)} failed ${joined(', on ', times, where)}.`,
            first_failure && `First: ${first_failure}`,
          );
        }),
      ),
    ),
    section(
      "Reviewers' findings",
      list(findings.map((finding) => joined(' · ', finding.story, describeFinding(finding)))),
    ),
    section(
      'Proposed lessons',
      list(lessons.map(({ expert, text, source }) => `For ${expert}: ${text} (source: ${source})`)),
    ),
    describeSkipped(facts.skipped),
  );
}

function delivery({ stages, stories }: RunView, { delivery: { planned, delivered, added } }: RetroFacts): string {
  const inScope = stages.filter(({ status }) => status !== 'skipped');
  const signed = `${inScope.filter(({ status }) => status === 'done').length} of ${pluralize(inScope.length, 'stage')} signed.`;
  if (stories.length === 0) return `${signed} No story is planned.`;
  const extra = added > 0 ? ` ${pluralize(added, 'story', 'stories')} added after the plan.` : '';
  return `${signed} ${delivered} of ${pluralize(planned, 'planned story', 'planned stories')} delivered.${extra}\n\n${table(
    ['Story', 'Title', 'State', 'Detail'],
    stories.map(({ id, title, status, detail }) => [id, title ?? '', status.replace('_', ' '), detail]),
  )}`;
}

function time(spent: Record<Activity, number>): string {
  const whole = Object.values(spent).reduce((sum, ms) => sum + ms, 0);
  if (whole === 0) return 'Less than a second is recorded.';
  const isUnknown = (activity: Activity): boolean =>
    activity === 'agents' && spent.agents === 0 && spent.unrecorded > 0;
  const rows = (Object.entries(spent) as [Activity, number][])
    .filter(([activity, ms]) => ms > 0 || activity === 'agents' || activity === 'people')
    .map(([activity, ms]) =>
      isUnknown(activity)
        ? [ACTIVITIES[activity], 'not recorded', '']
        : [ACTIVITIES[activity], duration(ms), `${Math.round((ms / whole) * 100)}%`],
    );
  return `${duration(whole)} from the first event to the last.\n\n${table(['Went to', 'Time', 'Share'], rows)}`;
}
