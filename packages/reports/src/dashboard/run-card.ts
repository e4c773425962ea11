import { formatSpend, formatUsd } from '@tldrx/budget';
import type { Gate } from '@tldrx/schemas';
import { storedStages } from '@tldrx/schemas/internal';
import type { RunView } from '@tldrx/stage-runner';
import { describeSkipped } from '../log/run-log.js';
import { extentOf } from '../log/spans.js';
import type { RunRecord } from '../run-record.js';
import { joined } from '../text.js';
import { documents } from './documents.js';
import { factList } from './facts.js';
import { type Content, type Html, html, idOf, percent } from './html.js';
import { badge, bullets, command, stateName, toneOf } from './parts.js';
import { spendChart } from './spend-chart.js';
import { storyGraph } from './story-graph.js';
import { timeline } from './timeline.js';

function panel(title: string, body: Content): Html {
  return html`<section class="panel"><h4>${title}</h4>${body}</section>`;
}

/** What goes inside a run's `details`. */
export function runCard(record: RunRecord): Html {
  const { view, state, moments } = record;
  const { run, spend, ceiling_usd, engine } = view;
  const extent = extentOf(moments);
  const blocked = view.stories.filter(({ status }) => status === 'blocked').length;
  const about = joined(
    ' · ',
    blocked > 0 && !view.outcome && `${blocked} of ${view.stories.length} stories blocked`,
    view.outcome_text ?? (view.cursor && `at ${view.cursor.stage}`),
    engine && 'engine running',
    view.attended_by && `attended by ${view.attended_by}`,
  );
  const skipped = describeSkipped(record.skipped);
  const { facts } = state;
  return html`<summary id="${idOf('run', run, 'toggle')}">
      <div><h3>${view.title ?? run}</h3><p>${badge(view.outcome ?? view.status)} <span class="soft">${about}</span> <span class="id">${run} · ${view.scope}</span></p></div>
      <div class="money"><p><b>${formatSpend(spend)}</b> <span class="soft">of ${formatUsd(ceiling_usd)}</span></p>
        <div class="meter ${spend.usd > ceiling_usd ? 'bad' : 'busy'}"><i style="width:${percent(spend.usd, ceiling_usd)}%"></i></div></div>
    </summary>
    <div class="body">
      ${skipped && html`<p class="warning">${skipped}</p>`}
      ${view.read_only && [html`<p class="soft">Read-only: ${view.read_only}.</p>`, bullets(view.questions.map(({ id, title }) => `${id} is still open: ${title}`))]}
      <ol class="stages">${view.stages.map((stage) => stageTile(stage, storedStages(state.run).find(({ id }) => id === stage.id)?.gate))}</ol>
      ${!view.waiting && !view.problem && view.next && panel(view.outcome ? `The work is on ${view.epic}` : 'To go on', command(idOf('next', run), view.next))}
      ${view.stories.length > 0 && panel('Stories', storyGraph(view))}
      ${extent && html`<div class="pair">${panel('Turns', timeline(record, extent))}${panel('Spend', spendChart(record, extent))}</div>`}
      ${panel('Documents', documents(state))}
      ${facts.length > 0 && panel('Facts from this run', factList(facts))}
    </div>`;
}

function stageTile(
  { id, status, signature, signer, gate_policy, spend, ceiling_usd, stale }: RunView['stages'][number],
  { via, delegated_by }: Partial<Gate> = {},
): Html {
  // Any other signature names the agent's shell itself.
  const caveat = !signer ? 'person or agent: not recorded' : via && delegated_by && `via ${via}`;
  const gate = signature ? joined(' ', signature, caveat && `(${caveat})`) : gate_policy && `${gate_policy} gate`;
  const hasSpent = spend.usd > 0 || spend.unmetered_turns > 0 || status === 'done';
  const share = ceiling_usd === null ? '' : formatUsd(ceiling_usd);
  return html`<li class="${toneOf(status)}"><b>${id}</b><span class="state">${joined(', ', stateName(status), stale && 'stale')}</span>
    <span>${gate}</span>
    <span>${hasSpent ? joined(' of ', formatSpend(spend), share) : share && status !== 'skipped' && `${share} share`}</span></li>`;
}

export function brokenCard(run: string, message: string, fix: string | null): Html {
  return html`<summary id="${idOf('run', run, 'toggle')}"><div><h3>${run}</h3><p>${badge('broken')} <span class="soft">its files cannot be read</span></p></div></summary>
    <div class="body"><pre class="warning">${message}</pre>${fix && html`<p>Fix: ${fix}</p>`}</div>`;
}
