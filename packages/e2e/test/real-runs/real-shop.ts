import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { worktreesFolder } from '@tldrx/state-files/internal';
import { type Files, gitProject, type ModelRequest, type Reply, scriptedApi, type Usage } from '@tldrx/testkit';
import { cliIn, filesOf } from '../support/cli.js';
import { shareCompiledCode } from '../support/compiled-code.js';
import { realAgentsEnv } from '../support/real-agents.js';
import { SHOP } from '../support/shop.js';
import { turnOfPrompt } from '../support/turn-of-prompt.mjs';
import { usualMove } from '../support/usual-moves.mjs';

const turnOf = ({ prompt }: ModelRequest) => turnOfPrompt(prompt);

export const WORK: Reply[] = Object.entries(usualMove({ role: 'developer', story: 'S1' }).files).map(
  ([write, content]) => ({ write, content: String(content) }),
);

/** The replies of a stage or a role, given how many of its turns came before. A good result follows the last. */
type Plays = Record<string, (earlier: number) => Reply[]>;

/** Sees each request first. A reply from it takes the place of the play's. */
type Intercept = (request: ModelRequest, key: string) => Reply | undefined;

export async function playedApi(plays: Plays, intercept?: Intercept, usage?: Usage) {
  let served = 0;
  const requests = (key: string) => api.requests.filter((request) => turnOf(request)?.key === key);
  const prompts = (key: string) => requests(key).flatMap(({ step, prompt }) => (step === 0 ? [prompt] : []));
  const api = await scriptedApi((request) => {
    const turn = turnOf(request);
    if (!turn) throw new Error(`no turn has this prompt: ${request.prompt.slice(0, 200)}`);
    const replies = plays[turn.key]?.(prompts(turn.key).length - 1) ?? (turn.key === 'developer' ? WORK : []);
    const usual = usualMove({ ...turn, stage: turn.key, story: 'S1', turn: turn.key }, request.prompt);
    const reply = intercept?.(request, turn.key) ?? replies[request.step] ?? { result: usual.result };
    if ('status' in reply || 'cut' in reply || 'hang' in reply) return reply;
    served += 1;
    return { usage, ...reply };
  });
  return {
    ...api,
    prompts,
    served: () => served,
    toolResults: (key: string) => requests(key).at(-1)?.toolResults ?? [],
  };
}

/** With this among its files, a repo is set up by `tldrx init`, and each install and check goes through npm. */
export const WITH_NPM: Files = {
  'package.json': JSON.stringify({ name: 'shop', scripts: { test: 'sh test.sh && echo the suite passed' } }),
};

const WORKSPACE = 'version: 1\nmodel: sonnet\nrepos: [{name: shop, path: ., commands: {test: sh test.sh}}]\n';

/** A repo with a run open, whose turns the real programs perform. */
export async function realRun(
  flags: string,
  plays: Plays = {},
  files: Files = {},
  intercept?: Intercept,
  usage?: Usage,
) {
  const api = await playedApi(plays, intercept, usage);
  const project = await gitProject({ ...SHOP, ...files });
  shareCompiledCode(project.env);
  const cli = cliIn(project.dir, realAgentsEnv(api, project.env));
  if (files['package.json']) await cli.tldrx('init');
  else project.write({ '.tldrx/workspace.yml': WORKSPACE });
  const { run } = await cli.json(`run new bulk --brief "10% off from ten units" ${flags}`);
  const runFiles = filesOf(project.dir, run);
  /** A turn's bundle is beside the worktrees until it is settled. */
  const bundle = (turn: string): string =>
    [runFiles.path(`.agent/${turn}`)].find(existsSync) ??
    join(worktreesFolder(project.dir, project.env), run, 'turns', turn);
  /** The dollars in Claude Code's own closing event. */
  const reported = (turn: string): number =>
    readFileSync(join(bundle(turn), 'stdout.log'), 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
      .findLast(({ type }) => type === 'result').total_cost_usd;
  return { ...project, ...cli, ...runFiles, api, run, epic: `epic/${run}`, bundle, reported };
}
