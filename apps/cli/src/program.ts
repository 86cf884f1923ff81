import { Command } from "commander";
import { version } from "../package.json";

import { print, printTrouble } from "./output.ts";
import { withCommonOptions } from "./session.ts";
import { tuneForShortRun } from "./short-run.ts";

const GROUPS = {
  "Check the log:": ["review", "check", "catalog", "diff", "audit"],
  "Find a rule:": ["list", "get", "search", "for", "brief", "eval", "site"],
  "Keep the log:": [
    "init",
    "new",
    "add",
    "amend",
    "supersede",
    "accept",
    "reject",
    "retire",
    "waive",
    "fix",
    "migrate",
  ],
  "Start a task:": ["start", "queue", "hook"],
} as const;

type CommandName = (typeof GROUPS)[keyof typeof GROUPS][number];
type Define = (program: Command) => void;

/** Compiling code takes much of a short run, so a command loads no more than its own set. */
async function load(name: CommandName): Promise<Define> {
  if (name === "check") return (await import("./commands/check.ts")).check;
  const finding = await import("./finding-commands.ts");
  const isFinding = (each: string): each is keyof typeof finding => each in finding;
  return isFinding(name) ? finding[name] : (await import("./other-commands.ts"))[name];
}

const EXIT_CODES = `
Exit codes:
  0  fine
  1  findings at error level, or nothing found by get
  2  could not check, refused, or wrong usage`;

/** Where the first argument names a command, only that one is set up. */
export async function createProgram(first = ""): Promise<Command> {
  const program = new Command("decisions")
    .description(
      "Keeps a repository's decision log true and findable. Start with `decisions review` or `decisions list`.",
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
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .hook("preAction", tuneForShortRun)
    .exitOverride()
    .showHelpAfterError("Add --help for the usage.")
    .addHelpText("after", EXIT_CODES);
  const isNamed = Object.values(GROUPS).some((names) => names.some((name) => name === first));
  for (const [heading, names] of Object.entries(GROUPS)) {
    program.commandsGroup(heading);
    for (const name of names) {
      if (isNamed && name !== first) continue;
      const define = await load(name);
      define(program);
    }
  }
  return withCommonOptions(program);
}
