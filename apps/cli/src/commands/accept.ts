import { accept as run } from "@decisions/engine";
import type { Command } from "commander";
import { dryRunOption, examples } from "../options.ts";
import { Session } from "../session.ts";

export function accept(program: Command): void {
  program
    .command("accept")
    .description("put a proposal in force, with all that it proposed")
    .argument("<ref>", "the proposal's key, id or ADR number")
    .option("--decided-by <who>", "who decided")
    .addOption(dryRunOption())
    .addHelpText("after", examples("list --status proposed", "accept db.engine"))
    .action((reference: string, options: { decidedBy?: string; dryRun?: boolean }, command: Command) => {
      const session = new Session(command);
      return session.showWrite(run(session.project, reference, options));
    });
}
