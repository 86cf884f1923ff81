import { type InitOptions, init as run } from "@decisions/engine";
import { FORGES } from "@decisions/lifecycle";
import { type Command, Option } from "commander";
import { dryRunOption, examples, listedFrom } from "../options.ts";
import { Session } from "../session.ts";

type Options = Omit<InitOptions, "workflows"> & { workflow?: InitOptions["workflows"]; package?: string };

export function init(program: Command): void {
  program
    .command("init")
    .description("set up a log, or adopt the one that is there; it overwrites nothing")
    .addOption(
      new Option("--hook [kind]", "add the git pre-commit hook").choices(["auto", "plain", "husky"]).preset("auto"),
    )
    .option("--workflow <forge>", `add a CI workflow for ${FORGES.join(", ")}`, listedFrom(FORGES))
    .option("--package <url>", "the git URL that the workflow installs this tool from (default: from package.json)")
    .option("--startup-doc", "add a start-up doc for newcomers and coding agents")
    .option("--agent-hooks", "add hooks that give Claude Code the rules")
    .addOption(new Option("--ledger [file]", "add a ledger for small decisions").preset("CONSULT.md"))
    .addOption(dryRunOption())
    .addHelpText("after", examples("init --hook --workflow github", "init --source notes/LOG.md"))
    .action((options: Options, command: Command) => {
      const session = new Session(command);
      const { workflow: workflows, package: packageSpec } = options;
      return session.showWrite(run(session.project, { ...options, workflows, packageSpec, script: process.argv[1] }));
    });
}
