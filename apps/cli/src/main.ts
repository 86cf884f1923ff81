import { Refusal } from "@decisions/schema";
import { CommanderError } from "commander";
import { complain, terminalAt } from "./output.ts";
import { createProgram } from "./program.ts";

const args = process.argv.slice(2);
// To an agent's client, exit 2 from a hook means "block the tool".
const [command, subcommand] = args.filter(
  (arg, at) => !arg.startsWith("-") && !["-C", "--source"].includes(args[at - 1] ?? ""),
);
const FAILURE = command === "hook" && subcommand !== undefined && subcommand !== "pre-commit" ? 1 : 2;

/** Exit 1 means findings, so nothing that goes wrong may end in it, as Node's own crashes do. */
function fail(error: unknown): void {
  const isShown = error instanceof CommanderError;
  if (error instanceof Refusal) complain(error.message);
  else if (!isShown)
    complain(`This is a bug in decisions, and nothing was checked. Please report it.\n${(error as Error).stack}`);
  process.exitCode = isShown && error.exitCode === 0 ? 0 : FAILURE;
}

/** Output to anything but a terminal is already written, and Node's own teardown takes a tenth of a run. */
function exitEarly(): void {
  if (!terminalAt(1) && !terminalAt(2)) process.exit();
}

process.on("uncaughtException", fail);
createProgram(args[0])
  .then((program) => program.parseAsync(args, { from: "user" }))
  .catch(fail)
  .then(exitEarly);
