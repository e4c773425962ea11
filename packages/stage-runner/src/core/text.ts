import { clip, startOf } from '@tldrx/utils';

export function shortCommit(commit: string): string {
  return commit.slice(0, 8);
}

/** At most `limit` characters, saying so when some are left out. */
export function truncate(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const kept = startOf(text, limit);
  return `${kept}\n[cut: ${text.length - kept.length} more characters]`;
}

/** The first line, short enough for a list. */
export function headline(text: string, limit = 160): string {
  return clip(text.trim().split('\n', 1)[0] ?? '', limit);
}

export function bullets(lines: readonly string[]): string {
  return lines.map((line) => `- ${line.replaceAll('\n', '\n  ')}`).join('\n');
}

/** A Markdown code block that the text cannot break out of. */
export function codeBlock(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}\n${text.trimEnd()}\n${fence}`;
}
