import { type AgentSetup, type ModelRef, parseModel, requireAgent } from '@tldrx/agents';
import { agentLogin, claudeMcpServers, codexMcpServers } from '@tldrx/agents/internal';
import { TldrxError } from '@tldrx/schemas';
import { unsplittable } from './commands.js';
import { labelled, ok, problem, problemFrom, skipped, type Verdict, warning } from './finding.js';

/** A model, and what asks for it. A spare is one that the relay passes over when it is unusable. */
export interface ModelUse {
  model: string;
  by: string;
  spare?: boolean;
}

const asWarning = (verdict: Verdict): Verdict =>
  verdict.status === 'problem' ? { ...verdict, status: 'warning' } : verdict;

function checkAgent(model: ModelRef, setup: AgentSetup, ci: boolean): Verdict[] {
  const { agent } = model;
  const inCi = skipped(`${agent} is installed; --ci does not look for its login`);
  try {
    requireAgent(model, setup);
  } catch (error) {
    const code = error instanceof TldrxError ? error.code : null;
    if (code === 'invalid-command') return [labelled(`agents.${agent}.command`, unsplittable(error))];
    if (ci && code === 'agent-key-missing') return [inCi];
    // A pull-request check launches no agent, so its machine need not have Claude Code or Codex.
    return [ci && model.meter !== 'declared' ? asWarning(problemFrom(error)) : problemFrom(error)];
  }
  if (ci) return [inCi];
  if (model.meter === 'declared') return [ok(`${agent} can be launched`)];
  const { missing, billedKey, hasSubscription } = agentLogin(model, setup);
  if (missing) return [problem(`${agent} is installed, but not logged in`, missing)];
  if (!billedKey) return [ok(`${agent} is installed, and has a key or login`)];
  const billed = `${billedKey} is set, so that key is what gets billed`;
  if (!hasSubscription) return [ok(`${agent} is installed. ${billed}`)];
  const fix = `to use the subscription, unset ${billedKey}, in your shell and under env in Claude Code's settings`;
  return [warning(`${agent} is installed. ${billed}, not your subscription`, fix)];
}

/** Checks each agent once, for the first use that names it. No turn is started. */
export function checkAgents(uses: ModelUse[], setup: AgentSetup, ci: boolean): Verdict[] {
  const seen = new Set<string>();
  return uses.flatMap(({ model: text, by, spare }) => {
    let model: ModelRef;
    try {
      model = parseModel(text, setup.declared);
    } catch (error) {
      return labelled(by, problemFrom(error));
    }
    if (seen.has(model.agent)) return [];
    seen.add(model.agent);
    return checkAgent(model, setup, ci).map((verdict) => ({
      ...(spare ? asWarning(verdict) : verdict),
      message: `${verdict.message} (${by})`,
    }));
  });
}

/** A turn passes over a server that its agent does not know, since it may be the other's. */
export function checkMcpServers(names: string[], setup: AgentSetup, ci: boolean): Verdict[] {
  if (names.length === 0 || ci) return [];
  const known = [...claudeMcpServers(setup), ...codexMcpServers(setup)];
  const fix = 'add it with claude mcp add or codex mcp add, or take it out of mcp_servers in .tldrx/workspace.yml';
  return names.map((name) =>
    known.includes(name)
      ? ok(`turns may use the MCP server ${name}, which runs outside the sandbox`)
      : problem(`neither Claude Code nor Codex has an MCP server named ${name}`, fix),
  );
}
