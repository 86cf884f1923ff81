import { supersede as run, supersedeBy } from "@decisions/engine";
import type { Command } from "commander";
import { type RecordOptions, recordFrom, withByOption, withRecordOptions } from "../new-record.ts";
import { examples } from "../options.ts";
import { Session } from "../session.ts";

export function supersede(program: Command): void {
  const command = withRecordOptions(program.command("supersede"))
    .description("replace records with a new one, or with one that exists")
    .argument("<refs...>", "keys, ids or ADR numbers")
    .option("--key <key>", "the new record's key (default: the old one's)");
  withByOption(command, "the record that replaces them, in place of a new one")
    .addHelpText(
      "after",
      examples('supersede db.engine --title "Use SQLite" --rule "Orders live in SQLite."', "supersede 4 --by 9"),
    )
    .action((references: string[], options: RecordOptions & { by?: string }) => {
      const session = new Session(command);
      const { project } = session;
      return session.showWrite(
        options.by === undefined
          ? run(project, references, recordFrom(options, command, session), options)
          : supersedeBy(project, references, options.by, options),
      );
    });
}
