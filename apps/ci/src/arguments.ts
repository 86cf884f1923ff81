import { parseArgs } from "node:util";

export const HELP = `Usage: decisions-ci [options]

Runs \`decisions check\` in CI, against the base that GitHub, Gitea, Forgejo or GitLab names.
Fetch the whole history first: \`fetch-depth: 0\`, or \`GIT_DEPTH: 0\` on GitLab.

Options:
  --schema-version <n>   fail unless this release and the config are at this version
  --base <ref>           compare with this ref, and not with the one from the environment
  --head <ref>           judge this commit, and not the checkout or the request's head
  --summary <file>       append the Markdown summary here (default: GITHUB_STEP_SUMMARY)
  --code-quality <file>  write GitLab's Code Quality report here
  --json                 print the report as JSON
  --source <path>        read this file or folder in place of the configured sources (repeatable)
  -C <dir>               run as if started in this folder
  -V, --version
  -h, --help

Exit codes: 0 fine, 1 findings at error level, 2 could not check.
`;

const options = {
  "schema-version": { type: "string" },
  base: { type: "string" },
  head: { type: "string" },
  summary: { type: "string" },
  "code-quality": { type: "string" },
  json: { type: "boolean" },
  source: { type: "string", multiple: true },
  C: { type: "string", short: "C" },
  version: { type: "boolean", short: "V" },
  help: { type: "boolean", short: "h" },
} as const;

type Arguments = ReturnType<typeof parseArgs<{ options: typeof options }>>["values"];

export const readArguments = (args: string[]): Arguments => parseArgs({ args, options }).values;
