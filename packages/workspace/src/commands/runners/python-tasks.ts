import { fieldsOf, listOf, stringsOf, valueAt } from '../../fields.js';
import { iniSection } from '../../ini.js';
import type { Tree } from '../../survey/tree.js';
import { type Call, callsIn, UNKNOWN, type Variables } from '../shell.js';
import { flagValue, unwrap } from '../unwrap.js';
import { operandsOf, type Runner, withArguments } from './runner.js';

/** The environments of tox that only name a Python. */
export const isInterpreterEnv = (name: string): boolean =>
  name.includes(UNKNOWN) || /^(?:ci-)?(?:py|pypy|\d)[\d.]*(?:-|$)/.test(name);

export function toxEnvs({ argv, env }: Call): string[] {
  return (
    flagValue(argv, /^-[efm]$/) ??
    argv.find((word) => /^-e./.test(word))?.slice(2) ??
    env.TOXENV ??
    env.TOX_ENV ??
    'py'
  ).split(',');
}

/** A call for each environment that is named. A bare `tox` also runs those of its list that are not Pythons. */
export function withToxEnvs(tree: Tree, call: Call, variables: Variables): Call[] {
  const { argv, folder } = unwrap(call);
  const listedAt = argv[0] === 'tox' ? call.argv.findLastIndex((_, at) => call.argv[at - 1] === '-e') : -1;
  if (listedAt > 0)
    return (call.argv[listedAt] ?? '').split(',').map((name) => ({ ...call, argv: call.argv.with(listedAt, name) }));
  if (
    argv[0] !== 'tox' ||
    toxEnvs({ ...call, argv, env: { ...variables, ...call.env } }).join() !== 'py' ||
    argv.includes('py')
  )
    return [call];
  const text = tree.text(`${folder}tox.ini`);
  const mapped = [...iniSection(text, 'gh-actions').values(), ...iniSection(text, 'gh').values()].flat();
  const listed =
    mapped.length > 0 ? mapped : ['envlist', 'env_list'].flatMap((key) => iniSection(text, 'tox').get(key) ?? []);
  const names = listed
    .join()
    .replace(/\{[^{}]*\}/g, '0')
    .split(/[\s,:=]+/)
    .filter((name) => text.includes(`[testenv:${name}]`) && !isInterpreterEnv(name));
  return [call, ...[...new Set(names)].map((name) => ({ ...call, argv: [...call.argv, '-e', name] }))];
}

function toxCommands(tree: Tree, folder: string, name: string): string[] {
  const toml = { ...fieldsOf(tree.data(`${folder}pyproject.toml`), 'tool', 'tox'), ...tree.data(`${folder}tox.toml`) };
  const lists = valueAt(toml, 'env', name, 'commands') ?? valueAt(toml, 'env_run_base', 'commands');
  if (lists) return listOf(lists).map((words) => stringsOf(words).join(' '));
  const text = [tree.text(`${folder}tox.ini`), tree.text(`${folder}setup.cfg`), ...stringsOf(toml.legacy_tox_ini)].join(
    '\n',
  );
  const sections = [...text.matchAll(/^\[(testenv:.*)\]/gm)].map(([, section = '']) => section);
  const own = sections.filter(
    (section) =>
      section === `testenv:${name}` ||
      (!isInterpreterEnv(name) && !sections.includes(`testenv:${name}`) && section.split(/[:,{}-]/).includes(name)),
  );
  const commandsOf = (section: string): string[] => iniSection(text, section).get('commands') ?? [];
  const lines = own.some((section) => commandsOf(section).length > 0) ? own.flatMap(commandsOf) : commandsOf('testenv');
  return lines.flatMap((line) => {
    const [, factors, command = ''] = /^\s*(?:([\w!,{}.-]+): )?(?:- )?(.*)/.exec(line) ?? [];
    return !factors || factors.split(/[,-]/).some((factor) => factor.startsWith('!') || name.includes(factor))
      ? [command]
      : [];
  });
}

export const tox: Runner = (tree, call, program) => {
  if (program !== 'tox' || call.argv.some((word) => /^--(?:notest|version)$/.test(word))) return undefined;
  const names = toxEnvs(call);
  if (names.length > 1) {
    const start = call.argv.slice(0, 1);
    return { name: '', calls: names.map((name) => ({ ...call, argv: [...start, '-e', name] })) };
  }
  const [name = 'py'] = names;
  const script = toxCommands(tree, call.folder, name)
    .join('\n')
    .replace(/\{(?:envpython|env_python)\}/g, 'python')
    .replace(/\{(?:toxinidir|tox_root)\}/g, '.')
    .replace(/\{posargs:?([^{}]*)\}/g, '$1')
    .replace(/\{[^{}]*\}/g, UNKNOWN);
  return {
    name: isInterpreterEnv(name) ? 'test' : name,
    calls: callsIn(script, call.folder).map((inner) => ({ ...inner, isEmbedded: true })),
  };
};

export const nox: Runner = (tree, { argv, folder }, program) => {
  if (program !== 'nox') return undefined;
  const name =
    (flagValue(argv, /^(?:-[a-zA-Z]?[se]|--sessions?)$/) ?? 'test').replace(/-[\d\uE000].*|^\uE000$/, '') || 'test';
  const body = tree
    .text(`${folder}noxfile.py`)
    .split(/^def /m)
    .find((part) => part.startsWith(`${name.replaceAll('-', '_')}(`));
  const calls = [...(body ?? '').matchAll(/session\.run\(([^)]*)\)/g)].map(([, args = '']) => ({
    argv: [...args.matchAll(/["']([^"'\n]*)["']/g)].map(([, word = '']) => word),
    folder,
    env: {},
    isEmbedded: true,
  }));
  return { name, calls };
};

/** The scripts that Hatch, PDM and Poe keep in pyproject.toml. */
export const pyprojectScripts: Runner = (tree, call, program) => {
  const { argv, folder } = call;
  if (program !== 'poe' && !(/^(?:hatch|pdm)$/.test(program) && argv[1] === 'run')) return undefined;
  const word =
    operandsOf(argv.slice(program === 'poe' ? 1 : 2), /^-[Cp]$/).find((operand) => !operand.startsWith('+')) ?? '';
  const [name = '', env = 'default'] = word.split(':').reverse();
  const tool = fieldsOf(tree.data(`${folder}pyproject.toml`), 'tool', program);
  const envs = { ...fieldsOf(tool.envs), ...fieldsOf(tree.data(`${folder}hatch.toml`).envs) };
  const scripts = fieldsOf(tool.tasks ?? tool.scripts ?? valueAt(envs, env, 'scripts'));
  const args = argv.slice(argv.indexOf(word) + 1);
  if (!(name in scripts) && program === 'poe') return { name, calls: [] };
  if (!(name in scripts)) return { name: '', calls: [{ ...call, argv: [name, ...args], isEmbedded: true }] };
  const { cmd, shell, composite, sequence } = fieldsOf(scripts[name]);
  const start = program === 'poe' ? 'poe ' : `${program} run ${program === 'hatch' ? `${env}:` : ''}`;
  const lines = listOf(cmd ?? shell ?? composite ?? sequence ?? scripts[name])
    .flatMap((item) => stringsOf(valueAt(item, 'cmd') ?? valueAt(item, 'ref') ?? item))
    .map((line) => {
      const [first = ''] = line.split(' ');
      return (first in scripts && first !== name ? start : '') + line.replace(/\{args:?([^{}]*)\}/g, '$1');
    });
  const calls = withArguments(callsIn(lines.join('\n'), folder), args);
  return { name: `${env} ${name}`, calls: calls.map((inner) => ({ ...inner, isEmbedded: true })) };
};
