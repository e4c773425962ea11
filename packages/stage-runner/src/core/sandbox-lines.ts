// A line such as `allow_ports: [5432]` is stored, shown, and pasted under `sandbox` in workspace.yml.
import { type Baseline, type SandboxSettings, validate } from '@tldrx/schemas';
import { quietly } from '@tldrx/utils';

/** The settings with what the lines add. A line that is not one, such as 0.1.0's for `tools`, adds nothing. */
export function widened(settings: SandboxSettings, lines: readonly string[]): SandboxSettings {
  return lines.reduce(
    (before: Record<string, unknown[] | undefined>, line) => {
      const [, key = '', list = ''] = /^(\w+): (\[.*\])$/.exec(line) ?? [];
      const values = quietly(() => JSON.parse(list) as unknown[]);
      const sandbox = { ...before, [key]: [...new Set([...(before[key] ?? []), ...(values ?? [])])] };
      return values && validate('workspace', { version: 1, repos: [], sandbox }).ok ? sandbox : before;
    },
    { ...settings },
  );
}

/** The lines as one value of YAML, in which no key comes twice. */
export function sandboxLine(lines: readonly string[], settings: SandboxSettings = {}): string {
  const entries = Object.entries(widened(settings, lines)).map(([key, values]) => `${key}: ${JSON.stringify(values)}`);
  return `sandbox: {${entries.join(', ')}}`;
}

/** For a base that is green outside the sandbox and red inside. */
export function describeSandboxRefusal(
  { checks, denied, allow }: NonNullable<Baseline['sandbox_refused']>,
  settings: SandboxSettings | undefined,
): {
  message: string;
  fix: string;
} {
  const what =
    denied.length > 0 ? `which refused ${denied.join(', ')}` : 'and its output does not show what was refused';
  const keys = 'allow_hosts, allow_ports, allow_sockets, allow_read, allow_write or pass_env';
  return {
    message: `${checks.join(' and ')} ${checks.length > 1 ? 'pass' : 'passes'} outside the sandbox and not inside it, ${what}`,
    fix:
      allow.length > 0
        ? `to permit that, ${settings ? 'replace sandbox in .tldrx/workspace.yml with' : 'add to .tldrx/workspace.yml'}: ${sandboxLine(allow, settings)}`
        : `name what it needs under sandbox in .tldrx/workspace.yml, with ${keys}`,
  };
}
