import type { ExpertView, PacksStatus } from '@tldrx/workspace';
import { type Output, TldrxCommand } from '../command.js';
import { table } from '../terminal/output.js';
import { keptLines } from './map.js';

function expertRow({ name, loaded, lessons, overlays }: ExpertView): string[] {
  const turns = loaded.map(({ stage, role }) => (role === 'author' ? stage : `${stage} (${role})`));
  const repos = new Set(loaded.flatMap((turn) => turn.repos));
  return [name, turns.join(', ') || 'nowhere', [...repos].join(', '), String(lessons), overlays.join(', ')];
}

function packsText({ enabled, overlays }: PacksStatus): string {
  const lead = enabled
    ? 'Framework overlays are enabled.'
    : 'Framework overlays are off. To write them: tldrx expert packs enable';
  if (overlays.length === 0) return `${lead}\nNo framework was found.`;
  const rows = overlays.map(({ name, state, evidence }) => [
    name,
    state === 'unavailable' ? 'none is shipped' : state,
    evidence.map(({ repo, path, dependency }) => `${repo}: ${path} names ${dependency}`).join('; ') || 'none',
  ]);
  return `${lead}\n${table([['Overlay', 'State', 'Evidence'], ...rows])}`;
}

export class ExpertList extends TldrxCommand {
  static override summary = 'List the experts, and the turns whose prompts take each one.';
  static override examples = ['tldrx expert list'];

  protected async perform(): Promise<Output> {
    const { flags } = await this.parse(ExpertList);
    const { operations } = await import('@tldrx/stage-runner');
    const json = await operations['expert-list'].run(this.context(flags), {});
    const { experts } = json;
    const rows = [['Expert', 'Loaded in', 'Repos', 'Lessons', 'Overlays'], ...experts.map(expertRow)];
    return { json, text: experts.length > 0 ? table(rows) : 'No expert yet. To write them: tldrx init' };
  }
}

export class ExpertPacksEnable extends TldrxCommand {
  static override summary = 'Write an overlay for each framework that the repos use.';
  static override examples = ['tldrx expert packs enable'];

  protected async perform(): Promise<Output> {
    const { flags } = await this.parse(ExpertPacksEnable);
    const { operations } = await import('@tldrx/stage-runner');
    const result = await operations['expert-packs-enable'].run(this.context(flags), {});
    const changes = [
      ...result.written.map((path) => `Wrote ${path}`),
      ...result.removed.map((path) => `Removed ${path}`),
    ];
    return {
      json: result,
      text: [packsText(result), ...changes, ...keptLines(result)].join('\n'),
      warnings: result.notes,
    };
  }
}

export class ExpertPacksDisable extends TldrxCommand {
  static override summary = 'Stop loading overlays, and remove those that nobody edited.';
  static override examples = ['tldrx expert packs disable'];

  protected async perform(): Promise<Output> {
    const { flags } = await this.parse(ExpertPacksDisable);
    const { operations } = await import('@tldrx/stage-runner');
    const result = await operations['expert-packs-disable'].run(this.context(flags), {});
    const lines = [
      'Framework overlays are off.',
      ...result.removed.map((path) => `Removed ${path}`),
      ...result.kept.map((path) => `Kept ${path} as you edited it; it is not loaded.`),
    ];
    return { json: result, text: lines.join('\n'), warnings: result.notes };
  }
}

export class ExpertPacksStatus extends TldrxCommand {
  static override summary = 'Show the frameworks found, their evidence and their overlays.';
  static override examples = ['tldrx expert packs status'];

  protected async perform(): Promise<Output> {
    const { flags } = await this.parse(ExpertPacksStatus);
    const { operations } = await import('@tldrx/stage-runner');
    const status = await operations['expert-packs-status'].run(this.context(flags), {});
    return { json: status, text: packsText(status), warnings: status.notes };
  }
}
