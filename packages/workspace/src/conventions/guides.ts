import { startOf } from '@tldrx/utils';
import type { Tree } from '../survey/tree.js';
import { atMost, code } from '../words.js';

const FOR_AGENTS = /^(?:(?:\.claude\/)?CLAUDE|AGENTS)\.md$/;
const FOR_CONTRIBUTORS = /^(?:\.github\/|docs?\/)?CONTRIBUTING(?:\.(?:md|rst|txt))?$/i;
const ABOUT_WRITING =
  /style|convention|standard|format|lint|\btest|commit|naming|\bcoding|code (?:guide|quality)|submitting changes/i;
const LEGAL = /licen[cs]e|conduct/i;
const HEADING = /^#{1,6} +(.+)$|^(\S.*)\n[=~^-]{3,}$/gm;
const MAX_QUOTED_CHARACTERS = 1800;
const MAX_HEADINGS = 10;

export const isGuide = (path: string): boolean => FOR_AGENTS.test(path) || FOR_CONTRIBUTORS.test(path);

function sectionsOf(text: string): { title: string; body: string }[] {
  // A comment in a block of shell code looks like a heading.
  const prose = text.replace(/^```[\s\S]*?^```/gm, (block) => ' '.repeat(block.length));
  const headings = [...prose.matchAll(HEADING)];
  return headings.map(({ 0: heading, 1: hashed, 2: underlined, index }, position) => ({
    title: (hashed ?? underlined ?? '').trim(),
    body: text.slice(index + heading.length, headings[position + 1]?.index).trim(),
  }));
}

/** A short guide whole; of a long one, the sections on how code, tests and commits are written. */
function excerptOf(text: string): string {
  if (text.length <= MAX_QUOTED_CHARACTERS) return text.trim();
  const chosen = sectionsOf(text)
    .filter(({ title, body }) => body && ABOUT_WRITING.test(title) && !LEGAL.test(title))
    .map(({ title, body }) => `**${title}**\n${body}`)
    .join('\n\n');
  if (chosen.length <= MAX_QUOTED_CHARACTERS) return chosen;
  return `${startOf(chosen, MAX_QUOTED_CHARACTERS).replace(/\n.*$/, '')}\n[The rest is in the file.]`;
}

/** Instructions for agents are named and not quoted, because every prompt already carries them whole. */
export function guideParagraphs(tree: Tree): string[] {
  return tree.loaded.filter(isGuide).map((path) => {
    const text = tree.text(path);
    const excerpt = FOR_AGENTS.test(path) ? '' : excerptOf(text);
    if (excerpt) return `From ${code(path)}:\n\n${excerpt.replace(/^/gm, '> ').replace(/ +$/gm, '')}`;
    const titles = atMost(
      sectionsOf(text).map(({ title }) => code(title)),
      MAX_HEADINGS,
    );
    return `Follow ${code(path)}${titles.length > 0 ? `, which covers ${titles.join(', ')}` : ''}.`;
  });
}
