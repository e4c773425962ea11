import { type Output, TldrxCommand } from '../command.js';
import { modelFlag, optionalArg } from '../flags.js';
import { stopOutput } from '../outputs.js';
import { printAside, printResult } from '../terminal/output.js';

export class Demo extends TldrxCommand {
  static override summary =
    'Take a feature through all five stages in a sample shop. Without --model it costs nothing.';
  static override examples = ['tldrx demo', 'tldrx demo my-shop --model claude'];
  static override args = { dir: optionalArg('A new or empty folder for the shop; by default a temporary one.') };
  static override flags = { model: modelFlag };

  protected async perform(): Promise<Output> {
    const { args, flags } = await this.parse(Demo);
    const { formatSpend } = await import('@tldrx/budget');
    const { runAuto, runDemo } = await import('@tldrx/stage-runner');
    const { stopped } = await import('@tldrx/stage-runner/internal');
    const { askingInPlace } = await import('../terminal/ask-in-place.js');
    const { closing, opening } = await import('../terminal/demo-text.js');
    const say = flags.json ? printAside : printResult;
    const asking = !flags.json && process.stdin.isTTY === true && process.stderr.isTTY;
    const demo = await runDemo({
      ...(await this.live({ json: flags.json })),
      dir: args.dir ?? flags.root,
      model: flags.model,
      onOpen(run) {
        say(opening(run, flags.model, asking));
        process.stderr.write('\n');
      },
      onDecision: say,
      drive: asking ? (run) => askingInPlace(run, (onWait) => runAuto({ ...run, onWait })) : undefined,
    });
    const { status } = demo.stop;
    const output = await stopOutput(stopped(demo.stop));
    const news = status.outcome
      ? `The run is ${status.outcome_text}. Spent: ${formatSpend(status.spend)}.`
      : output.text;
    return {
      ...output,
      json: { ...output.json, root: demo.root, tldrx_home: demo.home, decided_by: asking ? 'owner' : 'demo' },
      text: `\n${[news, closing(demo)].filter(Boolean).join('\n\n')}`,
    };
  }
}
