import { readFileSync } from 'node:fs';

export const SETTINGS = JSON.parse(readFileSync(new URL('settings.json', import.meta.url), 'utf8'));

const { TLDRX_SHIM_NODE_OPTIONS: nodeOptions, ...inherited } = process.env;
const isProjects = (entry) => !SETTINGS.captureFolders.some((folder) => entry.includes(`${folder}/`));
const projectsOwn = (entries, separator) => entries?.filter(isProjects).join(separator) || undefined;

/** The command's environment without what makes any runner report, so that one which a test starts is left alone. */
export const ENV = {
  ...inherited,
  PATH: projectsOwn(inherited.PATH?.split(':'), ':'),
  PYTHONPATH: projectsOwn(inherited.PYTHONPATH?.split(':'), ':'),
  NODE_OPTIONS: projectsOwn(nodeOptions?.match(/(?:[^\s"]|"(?:\\.|[^"\\])*")+/g), ' '),
};
