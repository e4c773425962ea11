import { join } from 'node:path';
import { quietly } from '@tldrx/utils';
import { parse, stringify } from 'smol-toml';
import { readLockFile } from './lock-files.js';
import { onlyLogins, type Reader, readLines, readParts, readToml } from './read-settings.js';
import type { PackageSetup } from './setup.js';

const readRequirements = readParts(/^[^#\n]*:\/\/\S+/gm);
const readPipfile = readParts(/^url *=.*/gm);

/** Only the tables that name indexes. The others have home pages. */
export const readPyproject: Reader = (text) => {
  const { uv, poetry, pdm } = (quietly(() => parse(text).tool) ?? {}) as Record<
    string,
    { source?: unknown } | undefined
  >;
  return { ...readToml(stringify({ uv, poetry: poetry?.source, pdm: pdm?.source }), true), copy: text };
};

/** pip and uv both look in XDG_CONFIG_DIRS, so the copies of files that no variable names go there. */
function readSystemSettings(setup: PackageSetup): void {
  const { env, home } = setup;
  const usual = (env.XDG_CONFIG_DIRS || '/etc/xdg').split(':');
  const pipFiles = [
    ...usual.map((folder) => join(folder, 'pip/pip.conf')),
    '/etc/pip.conf',
    join(home, '.pip/pip.conf'),
    join(home, 'Library/Application Support/pip/pip.conf'),
  ];
  const files = [
    ...pipFiles.map((file) => [file, readLines, 'pip/pip.conf'] as const),
    ...[...usual, '/etc'].map((folder) => [join(folder, 'uv/uv.toml'), readToml, 'uv/uv.toml'] as const),
  ];
  const folders = files.flatMap(([file, reader, path], index) => {
    const copy = setup.read(file, reader);
    if (copy === undefined) return [];
    setup.write(`system/${index}/${path}`, copy);
    return join(setup.settings, `system/${index}`);
  });
  if (folders.length > 0) setup.variables.XDG_CONFIG_DIRS = [...folders, ...usual].join(':');
}

/** pip, uv, Poetry, PDM and Pipenv. */
export function setUpPython(setup: PackageSetup): void {
  const { env, home, config } = setup;
  setup.allow('pypi.org', 'files.pythonhosted.org');
  setup.readVariables(
    /^(?:(?:PIP|UV)_(?:(?:EXTRA_)?INDEX_URL|(?:DEFAULT_)?INDEX|FIND_LINKS)|POETRY_REPOSITORIES_\w+_URL|PDM_PYPI_URL|PIPENV_PYPI_MIRROR)$/,
    /^(?:UV_INDEX|POETRY_HTTP_BASIC|PDM_PYPI)_(?:\w+_)?(?:USERNAME|PASSWORD)$/,
  );
  setup.readProject(/^pyproject\.toml$/, readPyproject);
  setup.readProject(/^uv\.toml$/, readToml);
  setup.readProject(/^Pipfile$/, readPipfile);
  setup.readProject(/(?:requirements|constraints).*\.(?:txt|in)$/, readRequirements);
  setup.readProject(/^(?:uv|poetry|pdm)\.lock$/, readLockFile);

  readSystemSettings(setup);
  setup.standIn(join(config, 'pip/pip.conf'), readLines);
  for (const name of ['uv/uv.toml', 'pypoetry/config.toml', 'pdm/config.toml'])
    setup.standIn(join(config, name), readToml);
  if (env.PIP_CONFIG_FILE) setup.standIn(env.PIP_CONFIG_FILE, readLines, 'PIP_CONFIG_FILE');
  if (env.UV_CONFIG_FILE) setup.standIn(env.UV_CONFIG_FILE, readToml, 'UV_CONFIG_FILE');
  setup.standIn(join(config, 'pypoetry/auth.toml'), onlyLogins());
  const data = setup.ownersPath('XDG_DATA_HOME', '.local/share');
  setup.hide(
    setup.ownersPath('UV_CREDENTIALS_DIR', '.local/share/uv/credentials'),
    join(data, 'uv/credentials'),
    join(data, 'python_keyring'),
    join(home, 'Library/Application Support/pypoetry/auth.toml'),
  );

  Object.assign(setup.variables, {
    PIP_CACHE_DIR: setup.cache('pip'),
    UV_CACHE_DIR: setup.cache('uv'),
    UV_TOOL_DIR: setup.cache('uv-tools'),
    POETRY_CACHE_DIR: setup.cache('poetry'),
    PDM_CACHE_DIR: setup.cache('pdm'),
    PDM_LOG_DIR: setup.cache('pdm-logs'),
    // In a cache, the virtualenv that the install filled would not be the agent's.
    POETRY_VIRTUALENVS_IN_PROJECT: 'true',
    PIPENV_VENV_IN_PROJECT: '1',
    // No hard link crosses a mount, and uv would warn of it each time.
    ...(process.platform === 'linux' && { UV_LINK_MODE: 'copy' }),
  });
}
