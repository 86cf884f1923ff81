import { checkCommit, newsOfCommit } from "@decisions/engine/internal";
import type { Command } from "commander";
import { showReport } from "../report.ts";
import { Session } from "../session.ts";

export function preCommit(command: Command): void {
  const session = new Session(command);
  const report = checkCommit(session.project);
  const shown = session.json ? report : newsOfCommit(report);
  if (shown) showReport(session, shown);
}
