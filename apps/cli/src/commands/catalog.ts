import { check, writeCatalog } from "@decisions/engine";
import type { Command } from "commander";
import { dryRunOption } from "../options.ts";
import { showReport } from "../report.ts";
import { Session } from "../session.ts";

export function catalog(program: Command): void {
  program
    .command("catalog")
    .description("write the table of current rules")
    .option("--check", "write nothing, and exit 1 where it is stale")
    .addOption(dryRunOption())
    .action(async (options: { check?: boolean; dryRun?: boolean }, command: Command) => {
      const session = new Session(command);
      if (!options.check) return session.showWrite(writeCatalog(session.project, options));
      const rules = { "stale-catalog": "error" } as const;
      showReport(session, check(session.project, { only: ["catalog"], nearestOnly: true, rules }));
    });
}
