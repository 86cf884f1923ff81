import { amend as run } from "@decisions/engine";
import type { Command } from "commander";
import { type RecordOptions, recordFrom, withRecordOptions } from "../new-record.ts";
import { examples } from "../options.ts";
import { Session } from "../session.ts";

export function amend(program: Command): void {
  withRecordOptions(program.command("amend"))
    .description("change a part of a record with a new one; both stay current")
    .argument("<ref>", "a key, an id or an ADR number")
    .option("--key <key>", "the amendment's own key; an ADR needs none")
    .addHelpText(
      "after",
      examples('amend db.engine --key db.audit --title "Audit trail" --rule "The audit trail lives in S3."'),
    )
    .action((reference: string, options: RecordOptions, command: Command) => {
      const session = new Session(command);
      return session.showWrite(run(session.project, reference, recordFrom(options, command, session), options));
    });
}
