import { applyMigration, planMigration } from "@decisions/engine";
import { type Command, Option } from "commander";
import { count, dryRunOption, examples, listed } from "../options.ts";
import { Session } from "../session.ts";

interface MigrateOptions {
  plan?: boolean;
  families?: string[];
  apply?: boolean;
  batch?: number;
  dryRun?: boolean;
}

export function migrate(program: Command): void {
  program
    .command("migrate")
    .summary("give old entries a key, and keep their prose")
    .description("give old entries a key and a metadata block, keeping their prose")
    .addOption(
      new Option("--plan", "write migration-map.md, with keys to review and Rules to fill in").conflicts([
        "apply",
        "batch",
      ]),
    )
    .addOption(
      new Option("--families <names>", "with --plan: the families to put every key in, such as db,ci")
        .argParser(listed)
        .conflicts("apply"),
    )
    .option("--apply", "follow the map")
    .option("--batch <count>", "with --apply: only the next so many rows", count)
    .addOption(dryRunOption())
    .addHelpText("after", examples("migrate --plan --families db,ci,api", "migrate --apply"))
    .action((options: MigrateOptions, command: Command) => {
      if (!options.plan && !options.apply) command.error("error: give --plan first, and then --apply");
      const session = new Session(command);
      return session.showWrite((options.plan ? planMigration : applyMigration)(session.project, options));
    });
}
