// CI jobs that run `decisions-ci` with the whole history fetched.
import { SCHEMA_VERSION } from "@decisions/schema";
import { quoted } from "./git-hook.ts";

export const FORGES = ["github", "gitea", "gitlab"] as const;
export type Forge = (typeof FORGES)[number];

export interface Job {
  /** Where npm gets this tool: a git or tarball URL. Without it, the CI variable DECISIONS_PACKAGE must say. */
  packageSpec: string | undefined;
  /** The log's path from the top of the repository. */
  root: string;
}

// The source is always named. A bare `npx decisions` would run whatever has that name on the registry.
function command({ root }: Job, more = ""): string {
  const source = `"\${DECISIONS_PACKAGE:?Set this variable to the git URL of decisions}"`;
  const folder = root ? ` -C ${quoted(root)}` : "";
  return `npm exec --yes --package ${source} -- decisions-ci --schema-version ${SCHEMA_VERSION}${folder}${more}`;
}

function actionsWorkflow(job: Job, forge: Forge): string {
  return `name: Decisions

on:
  pull_request:
  push:
${forge === "github" ? "  merge_group:\n" : ""}
permissions:
  contents: read

jobs:
  decisions:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: Check the decision log
        env:
          DECISIONS_PACKAGE: ${job.packageSpec ? JSON.stringify(job.packageSpec) : `\${{ vars.DECISIONS_PACKAGE }}`}
        run: |
          ${command(job)}
`;
}

function gitLabJob(job: Job, name: string): string {
  return `${name}:
  image: node:22
  variables:
    GIT_DEPTH: 0
${job.packageSpec ? `    DECISIONS_PACKAGE: ${JSON.stringify(job.packageSpec)}\n` : ""}  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
  script:
    - git fetch --quiet origin "$CI_MERGE_REQUEST_TARGET_BRANCH_NAME" || echo "The target branch was not fetched."
    - |
      ${command(job, " --code-quality gl-code-quality-report.json")}
  artifacts:
    when: always
    reports:
      codequality: gl-code-quality-report.json
`;
}

/** The workflow, and the paths from the top that it may have, best first. */
export function workflowFor(forge: Forge, job: Job): { paths: string[]; text: string } {
  const name = ["decisions", ...(job.root.toLowerCase().match(/[a-z0-9]+/g) ?? [])].join("-");
  if (forge === "gitlab") return { paths: [".gitlab-ci.yml", `.gitlab/${name}.yml`], text: gitLabJob(job, name) };
  return { paths: [`.${forge}/workflows/${name}.yml`], text: actionsWorkflow(job, forge) };
}
