import type { RunState, StoryFile } from '@tldrx/state-files';
import { printable, startOf } from '@tldrx/utils';
import MarkdownIt from 'markdown-it';
import { type Content, Html, html, idOf } from './html.js';
import { bullets, fold } from './parts.js';

const MAX_CHARACTERS = 200_000;

// Raw HTML is off by default. Links and images stay as they were typed, so the reader sees where they point.
const markdown = new MarkdownIt().disable(['link', 'image', 'autolink', 'reference']);
markdown.core.ruler.push('below_the_page', ({ tokens }) => {
  for (const token of tokens) {
    if (token.type.startsWith('heading_')) token.tag = token.tag === 'h1' ? 'h5' : 'h6';
  }
});

function rendered(text: string): Content {
  const rest = text.length - MAX_CHARACTERS;
  return [
    // Cleaned afterwards too, since an entity can stand for a control character.
    new Html(printable(markdown.render(printable(startOf(text, MAX_CHARACTERS))))),
    rest > 0 && html`<p class="warning">Cut here: ${rest} more characters are in the file.</p>`,
  ];
}

function storyText({ description, acceptance, touches, stakes, repo }: StoryFile, text: string): Content {
  return html`${rendered(text.replace(/^\s*---\s*\n.*?\n---[ \t]*(?:\n|$)/s, ''))}${rendered(description)}
    <h6>Acceptance</h6>${bullets(acceptance)}
    <p class="soft">Repo: ${repo} · touches: ${touches.join(', ')} · stakes: ${stakes}</p>`;
}

/** The brief and each stage's documents, and those that could not be read. */
export function documents({ run: { run }, brief, documents: texts, stories, problems }: RunState): Content {
  const all = Object.entries({ ...(brief && { 'brief.md': brief }), ...texts });
  const folds = all
    .sort(([a], [b]) => (Number.parseInt(a) || 0) - (Number.parseInt(b) || 0))
    .map(([path, text]) => {
      const story = stories.find((file) => file.path === path);
      return fold(
        idOf('document', run, path),
        path,
        html`<div class="prose">${story ? storyText(story, text) : rendered(text)}</div>`,
      );
    });
  return [
    problems.map(({ message }) => html`<p class="warning">${message}</p>`),
    folds.length > 0 ? html`<div class="documents">${folds}</div>` : html`<p class="soft">None yet.</p>`,
  ];
}
