import { resolve } from "node:path";
import { agentContext } from "@decisions/engine/internal";
import { safeJson } from "@decisions/reporters/internal";
import { AGENT_CLIENTS } from "@decisions/setup/internal";
import type { Command } from "commander";
import { answerOf, eventOf, parseHookInput } from "../agent-protocol.ts";
import { print } from "../output.ts";

const checking = () => import("../checking-hooks.ts");

async function answerAgent(_: unknown, command: Command): Promise<void> {
  if (process.stdin.isTTY) command.error("error: this command reads a hook's JSON from standard input");
  const input = parseHookInput(Buffer.concat(await process.stdin.toArray()).toString());
  const { C = ".", source } = command.optsWithGlobals<{ C?: string; source?: string[] }>();
  const event = eventOf(input, resolve(typeof input.cwd === "string" ? input.cwd : ".", C));
  const faultsOf = event?.kind === "tool" && event.hasEdited ? (await checking()).faultsOfEdit : undefined;
  const context = event && agentContext(event, { sources: source, faultsOf });
  if (context?.text) print(safeJson(answerOf(input, context)));
}

export function hook(program: Command): void {
  const hooks = program.command("hook").description("what the hooks from `init` run").enablePositionalOptions();
  hooks
    .command("pre-commit")
    .description("check the index, and be silent about old warnings")
    .action(async (_: unknown, command: Command) => (await checking()).preCommit(command));
  for (const [client, { name }] of Object.entries(AGENT_CLIENTS)) {
    hooks
      .command(client)
      .description(`give ${name} a brief at the start, and a file's rules when it reads or edits the file`)
      .action(answerAgent);
  }
}
