import { type AsOf, governing as run } from "@decisions/engine";
import { NO_RESULT, resultsAsText } from "@decisions/reporters";
import type { Command } from "commander";
import { atOption, examples, historyOption } from "../options.ts";
import { Session } from "../session.ts";

export function governing(program: Command): void {
  program
    .command("for")
    .summary("show the rules that govern some files, and why")
    .description("show the records that declare some files or that the files cite, and then guesses")
    .argument(
      "[paths...]",
      "files or folders, from the current folder; FILE:LINE puts the citation above that line first",
    )
    .option("--changed", "the files that differ from HEAD, or from the merge base with --base")
    .option("--base <ref>", "implies --changed")
    .addOption(historyOption())
    .addOption(atOption())
    .addHelpText("after", examples("for src/api/orders.ts", "for --changed --base origin/main"))
    .action((paths: string[], options: AsOf & { changed?: boolean; base?: string }, command: Command) => {
      const changedSince = options.base ?? (options.changed ? "HEAD" : undefined);
      if (paths.length === 0 && changedSince === undefined) command.error("error: give a path, or --changed");
      const session = new Session(command);
      const found = run(session.project, paths, { ...options, changedSince });
      session.show(found, (style) => resultsAsText(found, NO_RESULT.for, style));
    });
}
