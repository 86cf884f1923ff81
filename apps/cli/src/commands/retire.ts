import { retire as run } from "@decisions/engine";
import type { Command } from "commander";
import { dryRunOption } from "../options.ts";
import { Session } from "../session.ts";

export function retire(program: Command): void {
  program
    .command("retire")
    .summary("close a record that has no successor")
    .description("end a record that has no successor, and say why")
    .argument("<ref>", "a key, an id, an ADR number or file:line")
    .requiredOption("--reason <text>", "why it no longer holds")
    .option("--by <who>", "who retires it (default: git's author)")
    .addOption(dryRunOption())
    .action((reference: string, options: { reason: string; by?: string; dryRun?: boolean }, command: Command) => {
      const session = new Session(command);
      return session.showWrite(run(session.project, reference, options));
    });
}
