import { check, closingRecord, compareRange, diffAsMarkdown, diffOf } from "@decisions/engine";
import { type Command, Option } from "commander";
import { examples } from "../options.ts";
import { Session } from "../session.ts";

export function diff(program: Command): void {
  program
    .command("diff")
    .description("show the records added, superseded, retired, edited and removed in a range")
    .requiredOption("--base <ref>", "start at this ref's merge base")
    .option("--head <ref>", "end at this commit, and not at the working tree")
    .addOption(
      new Option("--format <format>", "what to print").choices(["markdown", "closing-record"]).default("markdown"),
    )
    .addHelpText("after", examples("diff --base v1.2.0", "diff --base origin/main --format closing-record"))
    .action((options: { base: string; head?: string; format: string }, command: Command) => {
      const session = new Session(command);
      const comparison = compareRange(session.project, options);
      const changes = diffOf(comparison);
      session.show(changes, () =>
        options.format === "markdown"
          ? diffAsMarkdown(changes)
          : closingRecord(comparison, check(session.project, options)),
      );
    });
}
