import { resolve } from 'node:path';
import { type OperationInputs, TldrxError, validate } from '@tldrx/schemas';
import { inputSchemas } from '@tldrx/schemas/internal';
import { quietly } from '@tldrx/utils';
import type { OperationContext, Place } from './context.js';

/** The name of an operation, which is its command with dashes. */
export type OperationName = keyof OperationInputs;

/** What an operation takes. */
export type InputOf<Name extends OperationName> = NonNullable<OperationInputs[Name]>;

/** One thing that a user can do, for any front end. */
export interface Operation<
  Name extends OperationName = OperationName,
  Output extends object = object,
  Context extends OperationContext = OperationContext,
> {
  name: Name;
  description: string;
  /** A JSON Schema with no references. */
  inputSchema: object;
  /** The path, in `@tldrx/schemas`, of the schema of what `run` returns. It is what the command prints as JSON. */
  outputSchema: string;
  /** Throws a `TldrxError` on wrong input, and when it is refused. */
  run(context: Context, input: InputOf<Name>): Promise<{ version: 1 } & Output>;
}

function checkInput<Name extends OperationName>(name: Name, input: unknown): InputOf<Name> {
  // Through JSON, since validation fills in defaults, and a key that is undefined is as good as absent.
  const copy: unknown = quietly(() => JSON.parse(JSON.stringify(input))) ?? null;
  const result = validate('operation-inputs', { [name]: copy });
  if (result.ok) return copy as InputOf<Name>;
  throw new TldrxError('invalid-input', result.violations.map(({ message }) => message).join('\n'));
}

function checkContext<Context extends OperationContext>(context: Context | undefined): Place<Context> {
  const folders = [context?.cwd, context?.root].filter((folder) => folder !== undefined);
  const hasEnv = typeof context?.env === 'object' && context.env !== null;
  if (!hasEnv || folders.length === 0 || folders.some((folder) => typeof folder !== 'string' || folder.includes('\0')))
    throw new TldrxError('invalid-input', 'an operation needs `env`, and a path as `root` or `cwd`');
  const cwd = resolve(...folders);
  return { ...context, cwd, root: context.root === undefined ? undefined : cwd };
}

/** `outputOf` names the command whose JSON it returns, when it is one mode of that command. */
export function operation<
  Name extends OperationName,
  Output extends object,
  Context extends OperationContext = OperationContext,
>(
  name: Name,
  perform: (place: Place<Context>, input: InputOf<Name>) => Output | Promise<Output>,
  { outputOf = name }: { outputOf?: OperationName } = {},
): Operation<Name, Output, Context> {
  const inputSchema = inputSchemas[name] ?? { description: '' };
  return {
    name,
    description: inputSchema.description,
    inputSchema,
    outputSchema: `output/${outputOf}.schema.json`,
    async run(context, given) {
      const input = checkInput(name, given);
      const place = checkContext(context);
      const { by = place.onBehalfOf } = input;
      return { version: 1, ...(await perform({ ...place, onBehalfOf: by }, input)) };
    },
  };
}
