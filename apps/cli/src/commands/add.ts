import { add as run } from "@decisions/engine";
import type { Command } from "commander";
import { type RecordOptions, recordFrom, withRecordOptions } from "../new-record.ts";
import { examples } from "../options.ts";
import { Session } from "../session.ts";

export function add(program: Command): void {
  withRecordOptions(program.command("add"))
    .description("record a decision on a new topic")
    .argument("[key]", "the topic, such as db.engine; an ADR folder needs none")
    .addHelpText(
      "after",
      examples('add db.engine --title "Use PostgreSQL" --rule "Orders live in PostgreSQL." --paths src/db/'),
    )
    .action((key: string | undefined, options: RecordOptions, command: Command) => {
      const session = new Session(command);
      const record = recordFrom({ ...options, key }, command, session);
      return session.showWrite(run(session.project, record, options));
    });
}
