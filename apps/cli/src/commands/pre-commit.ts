import { check } from "@decisions/engine";
import { newsOfCommit } from "@decisions/engine/internal";
import type { Command } from "commander";
import { showReport } from "../report.ts";
import { Session } from "../session.ts";

export function preCommit(hooks: Command): void {
  hooks
    .command("pre-commit")
    .description("check the index, and be silent about old warnings in files that the commit leaves alone")
    .action((_: unknown, command: Command) => {
      const session = new Session(command);
      const report = check(session.project, { staged: true });
      const shown = session.json ? report : newsOfCommit(session.project, report);
      if (shown) showReport(session, shown);
    });
}
