import { join, resolve } from 'node:path';
import type { Env } from '@tldrx/run-command';

const words = (text: string): string[] => text.trim().split(/\s+/);

const IN_HOME = words(`
  .ssh .gnupg .password-store .pki .git-credentials .git-credential-cache .authinfo .authinfo.gpg .env .envrc .secrets
  .aws .azure .kube .docker .oci .boto .s3cfg .gsutil .vault-token .terraformrc .terraform.d/credentials.tfrc.json
  .pulumi/credentials.json .fly .netlify .wrangler .railway .databrickscfg .snowflake .dbt .kaggle .sentryclirc .1password
  .pgpass .pg_service.conf .my.cnf .mylogin.cnf .pypirc .gem/credentials .huggingface .cache/huggingface/token
  .cache/huggingface/stored_tokens .local/share/keyrings .local/share/kwalletd .local/share/com.vercel.cli
  .claude .claude.json .claude.json.backup .codex .pi .gemini .cursor .copilot .aider.conf.yml .local/share/opencode
  .mozilla .thunderbird .var/app snap Library/Keychains Library/Cookies
  .bashrc .bash_profile .bash_login .profile .zshrc .zshenv .zprofile .zlogin
  .bash_history .zsh_history .python_history .node_repl_history .psql_history .mysql_history .local/share/fish
  .npm/_logs`);

const IN_CONFIG = words(`
  gh glab-cli hub tea git/credentials gcloud doctl hcloud heroku op rclone sops age containers/auth.json helm
  configstore netlify stripe github-copilot anthropic openai fish google-chrome chromium BraveSoftware microsoft-edge
  Code Cursor Slack`);

const IN_MAC_SUPPORT = words('Google Firefox BraveSoftware Chromium Code Cursor Slack Claude');

/** Variables that move one of the above, or name a file of keys. */
const MOVED_BY = words(`
  CLAUDE_CONFIG_DIR CODEX_HOME PI_CODING_AGENT_DIR GNUPGHOME GH_CONFIG_DIR DOCKER_CONFIG KUBECONFIG AZURE_CONFIG_DIR
  CLOUDSDK_CONFIG AWS_SHARED_CREDENTIALS_FILE AWS_CONFIG_FILE AWS_WEB_IDENTITY_TOKEN_FILE GOOGLE_APPLICATION_CREDENTIALS
  PGPASSFILE PASSWORD_STORE_DIR SOPS_AGE_KEY_FILE CLAUDE_CODE_CLIENT_KEY XAUTHORITY`);

/** Where logins usually lie. Shell start-up files and histories are among them, since people put keys there. */
export function credentialPaths(env: Env, home: string): string[] {
  const configs = [join(home, '.config'), ...(env.XDG_CONFIG_HOME ? [resolve(env.XDG_CONFIG_HOME)] : [])];
  return [
    ...IN_HOME.map((path) => join(home, path)),
    ...configs.flatMap((config) => IN_CONFIG.map((path) => join(config, path))),
    ...IN_MAC_SUPPORT.map((path) => join(home, 'Library/Application Support', path)),
    ...MOVED_BY.flatMap((name) => env[name]?.split(':') ?? []).filter((path) => path.startsWith('/')),
    ...words('/etc/shadow /etc/gshadow /etc/ssl/private'),
  ];
}
