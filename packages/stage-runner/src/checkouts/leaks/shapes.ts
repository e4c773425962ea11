import type { rules as allRules } from '@secretlint/secretlint-rule-preset-recommend';
import { canBeSecret, isLocalHost, type Mask, maskOf, type Secret } from '@tldrx/secrets';
import { type Fingerprint, recognise } from './fingerprints.js';

type Create = (typeof allRules)[number]['create'];
type Source = Parameters<NonNullable<ReturnType<Create>['file']>>[0];

/**
 * The rules of secretlint that are run. Left out are the one that obeys a comment, which a developer could write; the
 * one that reads from disk; and the two for URLs, which take a test database's login for a secret.
 */
const SECRETLINT_RULES: Record<string, string> = {
  aws: 'an AWS key',
  github: 'a GitHub token',
  npm: 'an npm token',
  slack: 'a Slack token',
  openai: 'an OpenAI key',
  anthropic: 'an Anthropic key',
  linear: 'a Linear key',
  sendgrid: 'a SendGrid key',
  shopify: 'a Shopify key',
  '1password': 'a 1Password token',
  privatekey: 'a private key',
};

/** What the last secretlint for Node 20 lacks. */
const MORE_SHAPES: [string, RegExp][] = [
  ['an AWS key', /\b(?:AKIA|ASIA)[A-Z\d]{16}\b/g],
  ['a Stripe key', /\b(?:[sr]k_(?:live|test)_[A-Za-z\d]{24,}|whsec_[A-Za-z\d]{32,})/g],
  ['a GitLab token', /\bglpat-[\w-]{20,}/g],
  ['a Google key', /\b(?:AIza[\w-]{35}|GOCSPX-[\w-]{28})(?![\w-])/g],
  ['an Anthropic key', /\bsk-ant-[a-z]+\d\d-[\w-]{80,}/g],
  ['an Azure key', /(?<=\b(?:Account|SharedAccess)Key=)(?!Eby8vdM02x|C2y6yDjf5)[A-Za-z\d+/]{43,}=*/g],
  ['a Hugging Face token', /\bhf_[A-Za-z]{34}\b/g],
  ['a PyPI token', /\bpypi-AgEIcHlwaS5vcmc[\w-]{50,}/g],
  ['a Docker token', /\bdckr_pat_[\w-]{27}/g],
  ['a Vault token', /\bhv[sb]\.[\w-]{90,}/g],
];
const LOGIN_IN_URL = /:\/\/[^\s:/@'"]{0,100}:([^\s/@'"$<>{}[\]]{8,200})@([\w.-]+)/g;
const MADE_UP = /x{8}|EXAMPLE|your[-_]|placeholder/i;
const SAYS_PASSWORD = /pass|secret|token/i;

function passwordsInUrls(text: string): Secret[] {
  return [...text.matchAll(LOGIN_IN_URL)]
    .filter(([, password = '', host = '']) => !isLocalHost(host) && /\d/.test(password) && /[a-z]/i.test(password))
    .filter(([, password = '']) => !SAYS_PASSWORD.test(password))
    .map(([, value = '']) => ({ name: 'a password in a URL', value }));
}

// The rules are called as secretlint's core calls them. The core itself keeps a timing record of every file for ever.
async function bySecretlint(content: string, filePath: string): Promise<Secret[]> {
  const { rules } = await import('@secretlint/secretlint-rule-preset-recommend');
  const found: Secret[] = [];
  for (const rule of rules) {
    const name = SECRETLINT_RULES[rule.meta.id.replace('@secretlint/secretlint-rule-', '')];
    if (!name) continue;
    const context: Parameters<Create>[0] = {
      sharedOptions: {},
      createTranslator: () => (messageId, data) => ({ message: '', messageId: String(messageId), data }),
      // Each rule gives the credential as the one value of its message. Its range is not always right.
      report: ({ message }) => found.push({ name, value: Object.values<string>(message.data ?? {})[0]?.trim() ?? '' }),
      ignore: () => {},
    };
    await rule.create(context, {}).file?.({ content, filePath } as Source);
  }
  return found;
}

/** The credentials of a well-known shape in a text, each named by its kind. */
export async function shapesIn(text: string, path = ''): Promise<Secret[]> {
  const more = MORE_SHAPES.flatMap(([name, shape]) => (text.match(shape) ?? []).map((value) => ({ name, value })));
  return [...(await bySecretlint(text, path)), ...more, ...passwordsInUrls(text)].filter(
    ({ value }) => value.startsWith('-----') || (canBeSecret(value) && !MADE_UP.test(value)),
  );
}

/** A mask that also hides what `data` holds of credentials of a well-known shape, and of `noted` secrets. */
export async function withShapesOf(data: unknown, mask: Mask, noted: Fingerprint[]): Promise<Mask> {
  const texts: string[] = [];
  JSON.stringify(data, (_, value: unknown) => {
    if (typeof value === 'string') texts.push(value);
    return value;
  });
  const all = texts.join('\n');
  const maskShapes = maskOf([...(await shapesIn(all)), ...recognise(all, noted)]);
  return (text) => mask(maskShapes(text));
}
