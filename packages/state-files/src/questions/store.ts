import { EXIT, type Question, TldrxError } from '@tldrx/schemas';
import { phaseOf } from '@tldrx/schemas/internal';
import { attempt, invalidFile } from '../errors.js';
import { OWN_FOLDERS } from '../layout.js';
import { runFolder } from '../paths.js';
import { withFinalNewline } from '../text.js';
import type { Files } from '../transaction/files.js';
import type { FileProblem, RunDraft } from '../types.js';
import { checked } from '../yaml/write.js';
import { parseQuestions, type QuestionBlock } from './parse.js';
import { renderAnswer, renderQuestion } from './render.js';

const pathInRun = (phase: string): string => `${phase}/questions.md`;

/** The `questions.md` files of one run. */
export class QuestionFiles {
  constructor(
    private readonly files: Files,
    private readonly run: string,
    private readonly folders = OWN_FOLDERS,
  ) {}

  read(): { blocks: QuestionBlock[]; problems: FileProblem[] } {
    const byId = new Map<string, QuestionBlock>();
    const problems: FileProblem[] = [];
    for (const { stage, phase } of this.folders) {
      const error = attempt(() => {
        const text = this.files.text(this.path(phase));
        for (const block of text === null ? [] : parseQuestions(text, stage, this.path(phase))) {
          const first = byId.get(block.entry.id);
          if (first) throw invalidFile([`${this.place(block)}  ${first.entry.id} is also at ${this.place(first)}`]);
          byId.set(block.entry.id, block);
        }
      });
      if (error) problems.push({ stage, path: pathInRun(phase), message: error.message });
    }
    return { blocks: [...byId.values()], problems };
  }

  /** Only ever appends, so a question from a paid turn is kept even while the file has a problem. */
  ask(question: Question, origin: Parameters<RunDraft['ask']>[1], draft: RunDraft): QuestionBlock['entry'] {
    const { stage, story, askedBy } = origin;
    const path = this.path(phaseOf(stage));
    const id = `Q${this.highestNumber(draft) + 1}`;
    const details = { asked_by: askedBy, asked_at: draft.at, story };
    const section = renderQuestion(id, checked('question', question, path), details);
    const original = this.files.text(path) ?? '';
    const start = original === '' ? `# Questions — ${phaseOf(stage)} — run ${this.run}` : original;
    this.files.write(path, withFinalNewline(start) + section);
    return (parseQuestions(section, stage, path) as [QuestionBlock])[0].entry;
  }

  answer(id: string, { text, by, fact }: Parameters<RunDraft['answerQuestion']>[1], at: string): void {
    this.edit(id, 'answered', (lines, { entry, answerLine, asides, end }) => {
      // What a person had typed is kept when the recorded answer does not contain it.
      const typed =
        entry.typed !== null && !text.toLowerCase().includes(entry.typed.toLowerCase()) ? entry.typed : null;
      lines.splice(
        answerLine,
        end - answerLine,
        renderAnswer(text, { answered_by: by, answered_at: at, fact, typed }),
        ...asides,
      );
    });
  }

  withdraw(id: string): void {
    this.edit(id, 'withdrawn');
  }

  private edit(id: string, status: string, change?: (lines: string[], block: QuestionBlock) => void): void {
    const { blocks, problems } = this.read();
    const block = blocks.find(({ entry }) => entry.id === id);
    const obstacles = problems.filter(({ stage }) => !block || stage === block.entry.stage);
    if (obstacles.length > 0) throw invalidFile(obstacles.map(({ message }) => message));
    if (!block) {
      throw new TldrxError('no-such-question', `run ${this.run} has no question ${id}`, {
        fix: 'tldrx run status',
        exitCode: EXIT.notFound,
      });
    }
    const path = this.pathOf(block);
    const lines = this.files.require(path).split('\n');
    lines[block.detailsLine] = lines[block.detailsLine]?.replace(/(\|\s*status\s*:\s*)\w+/i, `$1${status}`) ?? '';
    change?.(lines, block);
    this.files.write(path, lines.join('\n'));
  }

  // Broken files and facts count too, so that an id is not given out twice.
  private highestNumber({ facts }: RunDraft): number {
    const inFiles = this.folders.flatMap(({ phase }) => {
      const text = attempt(() => this.files.text(this.path(phase)));
      const marks = typeof text === 'string' ? [...text.matchAll(/^[ \t]*(?:#+ *|<!-- id: )(Q\d{1,9})\b/gm)] : [];
      return marks.map(([, id = '']) => id);
    });
    const inFacts = facts.map(({ source }) => (source.run === this.run && source.q) || '');
    return [...inFiles, ...inFacts].reduce((most, id) => Math.max(most, Number(id.slice(1)) || 0), 0);
  }

  private path(phase: string): string {
    return `${runFolder(this.run)}/${pathInRun(phase)}`;
  }

  private pathOf({ entry }: QuestionBlock): string {
    return this.path(this.folders.find(({ stage }) => stage === entry.stage)?.phase ?? '');
  }

  private place(block: QuestionBlock): string {
    return `${this.pathOf(block)}:${block.headingLine + 1}`;
  }
}
