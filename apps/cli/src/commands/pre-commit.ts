import { checkCommit, newsOfCommit } from "@decisions/engine/internal";
import type { Command } from "commander";
import { showReport } from "../report.ts";
import { Session } from "../session.ts";

export function preCommit(hooks: Command): void {
  hooks
    .command("pre-commit")
    .description("check the index, and be silent about old warnings")
    .action((_: unknown, command: Command) => {
      const session = new Session(command);
      const report = checkCommit(session.project);
      const shown = session.json ? report : newsOfCommit(report);
      if (shown) showReport(session, shown);
    });
}
