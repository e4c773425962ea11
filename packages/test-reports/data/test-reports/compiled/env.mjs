import { readFileSync } from 'node:fs';

export const SETTINGS = JSON.parse(readFileSync(new URL('settings.json', import.meta.url), 'utf8'));

const JVM_VARIABLES = ['_JAVA_OPTIONS', 'MAVEN_DEBUG_OPTS', 'MAVEN_CONFIG', 'GRADLE_OPTS'];
/** A word, or the three that start Gradle's reporter. */
const OPTION = /-cp "[^"]*" TldrxLauncher|(?:[^\s"]|"(?:\\.|[^"\\])*")+/g;

const { TLDRX_SHIM_NODE_OPTIONS: nodeOptions, ...inherited } = process.env;
const isProjects = (entry) => !SETTINGS.captureFolders.some((folder) => entry.includes(`${folder}/`));
const projectsOwn = (entries, separator) => entries?.filter(isProjects).join(separator) || undefined;

/** The command's environment without what makes any runner report, so that one which a test starts is left alone. */
export const ENV = {
  ...inherited,
  PATH: projectsOwn(inherited.PATH?.split(':'), ':'),
  PYTHONPATH: projectsOwn(inherited.PYTHONPATH?.split(':'), ':'),
  NODE_OPTIONS: projectsOwn(nodeOptions?.match(OPTION), ' '),
  ...Object.fromEntries(JVM_VARIABLES.map((name) => [name, projectsOwn(inherited[name]?.match(OPTION), ' ')])),
};
