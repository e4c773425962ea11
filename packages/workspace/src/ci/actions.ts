import type { Variables } from '../commands/shell.js';

/** Well-known actions, and the line that each runs with its inputs. */
const ACTIONS: [RegExp, (inputs: Variables) => string][] = [
  [/^golangci\/golangci-lint-action$/, (to) => (to['install-only'] ? '' : `golangci-lint run ${to.args ?? ''}`)],
  [/^dominikh\/staticcheck-action$/, () => 'staticcheck ./...'],
  [/^(?:pre-commit\/action|j178\/prek-action|tox-dev\/action-pre-commit-uv)$/, () => 'pre-commit run --all-files'],
  [/^(?:astral-sh|chartboost)\/ruff-action$/, (to) => `ruff ${to.args ?? 'check'} ${to.src ?? '.'}`],
  [/^psf\/black$/, (to) => `black ${to.options ?? '--check --diff'} ${to.src ?? '.'}`],
  [/^isort\/isort-action$/, () => 'isort --check-only --diff .'],
  [/^jakebailey\/pyright-action$/, () => 'pyright'],
  [/^codespell-project\/actions-codespell$/, () => 'codespell'],
  [/^crate-ci\/typos$/, (to) => `typos ${to.files ?? ''}`],
  [
    /^actions-rs(?:-plus)?\/cargo$/,
    (to) => `${to['use-cross'] === 'true' ? 'cross' : 'cargo'} ${to.command} ${to.args ?? ''}`,
  ],
  [/\/(?:rs-)?clippy-(?:check|action)$/, (to) => `cargo clippy ${to.args ?? to.clippy_flags ?? ''}`],
  [/^actions-rust-lang\/rustfmt$/, () => 'cargo fmt --all --check'],
  [/^embarkstudios\/cargo-deny-action$/, () => 'cargo deny check'],
  [
    /\/gradle-(?:build|command)-action$|\/setup-gradle$/,
    (to) => (to.arguments ? `./gradlew ${to.arguments.replaceAll('\n', ' ')}` : ''),
  ],
  [/^ruby\/setup-ruby$/, (to) => (to['bundler-cache'] === 'true' ? 'bundle install' : '')],
  [/^ramsey\/composer-install$/, () => 'composer install'],
  [/^nick-(?:fields|invision)\/retry$|^wandalen\/wretry\.action$/, (to) => to.command ?? ''],
  [/xvfb|setup-headless-display|problem-matcher-wrap/, (to) => to.run ?? ''],
];

export function scriptOfAction(name: string, inputs: Variables): string | undefined {
  return ACTIONS.find(([pattern]) => pattern.test(name.toLowerCase()))?.[1](inputs);
}

export const looksLikeCheck = (name: string): boolean =>
  /lint|check(?!out)|format|fmt|spell|style|audit|valid|phpstan|psalm|fixer|rubocop|cypress/i.test(name) &&
  !/setup|install/i.test(name);
