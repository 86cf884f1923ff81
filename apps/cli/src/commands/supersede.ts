import { supersede as run } from "@decisions/engine";
import type { Command } from "commander";
import { type RecordOptions, recordFrom, withRecordOptions } from "../new-record.ts";
import { examples } from "../options.ts";
import { Session } from "../session.ts";

export function supersede(program: Command): void {
  withRecordOptions(program.command("supersede"))
    .description("replace records with a new one, and archive them")
    .argument("<refs...>", "keys, ids or ADR numbers")
    .option("--key <key>", "the new record's key (default: the old one's)")
    .addHelpText("after", examples('supersede db.engine --title "Use SQLite" --rule "Orders live in SQLite."'))
    .action((references: string[], options: RecordOptions, command: Command) => {
      const session = new Session(command);
      return session.showWrite(
        run(session.project, references, recordFrom(options, session.project.repository.cwd), options),
      );
    });
}
