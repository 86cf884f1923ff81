import { Command } from "commander";
import { version } from "../package.json";
import { accept } from "./commands/accept.ts";
import { add } from "./commands/add.ts";
import { amend } from "./commands/amend.ts";
import { audit } from "./commands/audit.ts";
import { brief } from "./commands/brief.ts";
import { catalog } from "./commands/catalog.ts";
import { check } from "./commands/check.ts";
import { diff } from "./commands/diff.ts";
import { evaluate } from "./commands/eval.ts";
import { fix } from "./commands/fix.ts";
import { governing } from "./commands/for.ts";
import { get } from "./commands/get.ts";
import { hook } from "./commands/hook.ts";
import { init } from "./commands/init.ts";
import { list } from "./commands/list.ts";
import { migrate } from "./commands/migrate.ts";
import { queue } from "./commands/queue.ts";
import { reject } from "./commands/reject.ts";
import { retire } from "./commands/retire.ts";
import { search } from "./commands/search.ts";
import { site } from "./commands/site.ts";
import { start } from "./commands/start.ts";
import { supersede } from "./commands/supersede.ts";
import { waive } from "./commands/waive.ts";
import { print, printTrouble } from "./output.ts";
import { withCommonOptions } from "./session.ts";

const GROUPS = {
  "Check the log:": { check, catalog, diff, audit },
  "Find a rule:": { list, get, search, for: governing, brief, eval: evaluate, site },
  "Keep the log:": { init, add, amend, supersede, accept, reject, retire, waive, fix, migrate },
  "Start a task:": { start, queue, hook },
};

const EXIT_CODES = `
Exit codes:
  0  fine
  1  findings at error level, or nothing found by get
  2  could not check, refused, or wrong usage`;

/** Where the first argument names a command, only that one is set up. */
export function createProgram(first = ""): Command {
  const program = new Command("decisions")
    .description(
      "Keeps a repository's decision log true and findable. Start with `decisions init` or `decisions list`.",
    )
    .version(version)
    // So that a value such as --body "-C is a flag" is never taken for an option of the program.
    .enablePositionalOptions()
    .configureOutput({
      writeOut: print,
      writeErr: printTrouble,
      getOutHasColors: () => false,
      getErrHasColors: () => false,
    })
    .exitOverride()
    .showHelpAfterError("Add --help for the usage.")
    .addHelpText("after", EXIT_CODES);
  const isNamed = Object.values(GROUPS).some((commands) => Object.hasOwn(commands, first));
  for (const [heading, commands] of Object.entries(GROUPS)) {
    program.commandsGroup(heading);
    for (const [name, define] of Object.entries(commands)) if (!isNamed || name === first) define(program);
  }
  return withCommonOptions(program);
}
