// Runs the built CLI's commands one after another, which spares each the start of Node and the compiling of the bundle.
// The bundle is evaluated anew for each, so a command finds nothing in memory that another left. See warm-cli.ts.
const { subscribe } = require('node:diagnostics_channel');
const { readFileSync } = require('node:fs');
const { createRequire } = require('node:module');
const { compileFunction } = require('node:vm');

const [bundle] = process.argv.splice(2);
const evaluate = compileFunction(readFileSync(bundle, 'utf8'), ['module', 'exports', 'require', '__filename'], {
  filename: bundle,
});
const realEnv = process.env;
const children = [];
subscribe('child_process', ({ process: child }) => children.push(child));

function enter({ cwd, env }) {
  process.chdir(cwd);
  // Node itself reads the real one, and the libraries may keep things by the identity of theirs.
  for (const name of Object.keys(realEnv)) delete realEnv[name];
  process.env = { ...Object.assign(realEnv, env) };
  process.exitCode = 0;
}

/** Does what the end of a process would. The CLI's helpers end when their stdin closes. */
function leave() {
  for (const child of children.splice(0)) child.stdin?.destroy();
  for (const event of ['SIGINT', 'SIGTERM', 'SIGHUP', 'uncaughtException']) process.removeAllListeners(event);
  for (const stream of [process.stdout, process.stderr]) stream.removeAllListeners('error');
  process.chdir('/');
}

for (const name of ['stdout', 'stderr']) {
  process[name].write = (text, ...rest) => {
    process.send({ stream: name, text: String(text) }, rest.find((done) => typeof done === 'function') ?? (() => {}));
    return true;
  };
}

async function run(command) {
  enter(command);
  const cli = { exports: {} };
  evaluate(cli, cli.exports, createRequire(bundle), bundle);
  await cli.exports.main(command.args);
  leave();
  process.send({ exitCode: process.exitCode });
}

process.on('message', (command) => void run(command));
process.on('disconnect', () => process.exit());
