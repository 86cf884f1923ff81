import { waive as run, type WaiveOptions } from "@decisions/engine";
import type { Command } from "commander";
import { dryRunOption, examples } from "../options.ts";
import { Session } from "../session.ts";

export function waive(program: Command): void {
  program
    .command("waive")
    .summary("allow a rewrite or a removal, and say why")
    .description("allow a rewrite or a removal, with a comment in the log that survives a squash")
    .argument("[ref...]", "the records whose changes are meant (default: all that check would stop)")
    .requiredOption("--base <ref>", "the base that check compares with")
    .requiredOption("--reason <text>", "why the change is meant")
    .addOption(dryRunOption())
    .addHelpText(
      "after",
      examples('waive --base origin/main --reason "Mend typos."', 'waive ADR-0007 --base main --reason "A duplicate."'),
    )
    .action((references: string[], options: WaiveOptions, command: Command) => {
      const session = new Session(command);
      return session.showWrite(run(session.project, references, options));
    });
}
