import { safeJson } from "@decisions/engine";
import type { Command } from "commander";
import { answerClaude } from "../claude.ts";
import { print } from "../output.ts";
import { Session } from "../session.ts";
import { preCommit } from "./pre-commit.ts";

export function hook(program: Command): void {
  const hooks = program.command("hook").description("what the hooks from `init` run").enablePositionalOptions();
  preCommit(hooks);
  hooks
    .command("claude")
    .description("answer a Claude Code hook: a brief at the start, and the governing rules before an edit")
    .action(async (_: unknown, command: Command) => {
      if (process.stdin.isTTY) command.error("error: this command reads a hook's JSON from standard input");
      const answer = answerClaude(
        Buffer.concat(await process.stdin.toArray()).toString(),
        (cwd) => new Session(command, cwd).project,
      );
      if (answer) print(safeJson(answer));
    });
}
