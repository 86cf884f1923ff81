import { reject as run } from "@decisions/engine";
import type { Command } from "commander";
import { dryRunOption, examples } from "../options.ts";
import { Session } from "../session.ts";

export function reject(program: Command): void {
  program
    .command("reject")
    .description("refuse a proposal, and keep it with the reason")
    .argument("<ref>", "the proposal's key, id or ADR number")
    .requiredOption("--reason <text>", "why it is refused")
    .option("--by <who>", "who rejects it (default: git's author)")
    .addOption(dryRunOption())
    .addHelpText("after", examples('reject events.bus --reason "Nobody here can run it."'))
    .action((reference: string, options: { reason: string; by?: string; dryRun?: boolean }, command: Command) => {
      const session = new Session(command);
      return session.showWrite(run(session.project, reference, options));
    });
}
