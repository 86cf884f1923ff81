import { applyMigration, planMigration } from "@decisions/engine";
import { type Command, Option } from "commander";
import { count, dryRunOption } from "../options.ts";
import { Session } from "../session.ts";

export function migrate(program: Command): void {
  program
    .command("migrate")
    .description("give old entries a key and a metadata block, keeping their prose")
    .addOption(
      new Option("--plan", "write migration-map.md, with proposed keys to review").conflicts(["apply", "batch"]),
    )
    .option("--apply", "follow the map")
    .option("--batch <count>", "with --apply: only the next so many rows", count)
    .addOption(dryRunOption())
    .action((options: { plan?: boolean; apply?: boolean; batch?: number; dryRun?: boolean }, command: Command) => {
      if (!options.plan && !options.apply) command.error("error: give --plan first, and then --apply");
      const session = new Session(command);
      return session.showWrite((options.plan ? planMigration : applyMigration)(session.project, options));
    });
}
