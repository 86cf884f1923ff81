import { brief as run } from "@decisions/engine";
import { DEFAULT_BRIEF_CHARS } from "@decisions/search";
import type { Command } from "commander";
import { atOption, count, examples, repeated } from "../options.ts";
import { Session } from "../session.ts";

export function brief(program: Command): void {
  program
    .command("brief")
    .summary("give the rules for a task, within a size")
    .description("give the rules for a task in full, and the others by title, within a number of characters")
    .argument("[task...]", "the task, in plain words")
    .option("--path <path>", "a file that the task touches (repeatable)", repeated)
    .option("--max-chars <count>", "the most characters to print", count, DEFAULT_BRIEF_CHARS)
    .addOption(atOption())
    .addHelpText("after", examples("brief add paging to orders --path src/api/orders.ts"))
    .action((words: string[], options: { path?: string[]; maxChars: number; at?: string }, command: Command) => {
      const session = new Session(command);
      const result = run(session.project, { ...options, task: words.join(" "), paths: options.path });
      session.show(result, () => result.text);
    });
}
