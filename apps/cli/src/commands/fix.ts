import { fix as run } from "@decisions/engine";
import type { Command } from "commander";
import { dryRunOption } from "../options.ts";
import { Session } from "../session.ts";

export function fix(program: Command): void {
  program
    .command("fix")
    .summary("mend links, your index, the archive and the catalog")
    .description("complete links, archive what is misplaced, and bring your index and the catalog up to date")
    .option("--ratchet", "also lower the budget toward today's size")
    .addOption(dryRunOption())
    .action((options: { ratchet?: boolean; dryRun?: boolean }, command: Command) => {
      const session = new Session(command);
      return session.showWrite(run(session.project, options));
    });
}
