import { type AuditOptions, audit as run } from "@decisions/engine";
import { auditAsText } from "@decisions/reporters";
import type { Command } from "commander";
import { examples } from "../options.ts";
import { Session } from "../session.ts";

export function audit(program: Command): void {
  program
    .command("audit")
    .summary("list what the branch's past removed or rewrote")
    .description("replay the branch's past, and list each record that was removed, rewritten or edited")
    .argument("[refs...]", "tell these records' whole story, with the words that changed")
    .option("--since <ref>", "replay only the commits after this one")
    .addHelpText("after", examples("audit", "audit ADR-0007", "audit --since v1.2.0 --json"))
    .action((records: string[], options: AuditOptions, command: Command) => {
      const session = new Session(command);
      const result = run(session.project, { ...options, records });
      session.show(result, (style) => auditAsText(result, style, { inFull: records.length > 0 }));
    });
}
