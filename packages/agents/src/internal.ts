// For the other tldrx packages alone. Anything here may change in any release.

export { claudeMcpServers } from './claude/mcp-servers.js';
export { codexMcpServers } from './codex/mcp-servers.js';
export { hiddenFiles } from './hidden-files.js';
export { type AgentLogin, agentLogin } from './login.js';
export { maskBundle } from './mask-bundle.js';
