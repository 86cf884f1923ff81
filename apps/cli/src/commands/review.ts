import * as engine from "@decisions/engine";
import type { Command } from "commander";
import { Option } from "commander";
import { atOption, dryRunOption, examples } from "../options.ts";
import { Session } from "../session.ts";
export function review(program: Command): void {
  program
    .command("review")
    .summary("find the records that are no longer true")
    .description("set the whole log against the code and its past, and report what a person should settle")
    .option("--all", "give each finding in full")
    .addOption(atOption())
    .addOption(
      new Option("--holds <refs...>", "write down that these records were looked at today, and stand").conflicts([
        "at",
        "all",
      ]),
    )
    .addOption(dryRunOption())
    .addHelpText("after", examples("review", "review --holds ADR-0007"))
    .action(async (options: { all?: boolean; at?: string; holds?: string[]; dryRun?: boolean }, command: Command) => {
      const session = new Session(command);
      if (options.holds) return session.showWrite(engine.holds(session.project, options.holds, options));
      const result = engine.review(session.project, options);
      process.exitCode = result.couldNotCheck.length > 0 ? 2 : 0;
      session.show(result, (style) => engine.reviewAsText(result, style, { inFull: options.all }));
    });
}
