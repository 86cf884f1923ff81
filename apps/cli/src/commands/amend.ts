import { amendBy, amend as run } from "@decisions/engine";
import type { Command } from "commander";
import { type RecordOptions, recordFrom, withByOption, withRecordOptions } from "../new-record.ts";
import { examples } from "../options.ts";
import { Session } from "../session.ts";

export function amend(program: Command): void {
  const command = withRecordOptions(program.command("amend"))
    .summary("change a part of a record; both stay current")
    .description("change a part of a record with a new one, or with one that exists; both stay current")
    .argument("<ref>", "a key, an id or an ADR number")
    .option("--key <key>", "the amendment's own key; an ADR needs none");
  withByOption(command, "the record that amends it, in place of a new one")
    .addHelpText(
      "after",
      examples(
        'amend db.engine --key db.audit --title "Audit trail" --rule "The audit trail lives in S3."',
        "amend 4 --by 9",
      ),
    )
    .action((reference: string, options: RecordOptions & { by?: string }) => {
      const session = new Session(command);
      if (options.by !== undefined) return session.showWrite(amendBy(session.project, reference, options.by, options));
      return session.showWrite(run(session.project, reference, recordFrom(options, command, session), options));
    });
}
