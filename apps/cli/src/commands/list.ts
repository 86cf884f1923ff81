import { type ListOptions, list as run } from "@decisions/engine";
import { listingAsGraph, listingAsText } from "@decisions/reporters";
import type { Status } from "@decisions/schema";
import type { Command } from "commander";
import { atOption, historyOption, listedFrom, repeated } from "../options.ts";
import { Session } from "../session.ts";

const STATUSES: Status[] = ["active", "superseded", "retired", "proposed", "rejected", "legacy-unmigrated", "invalid"];

export function list(program: Command): void {
  program
    .command("list")
    .description("list the current records, and say how each file was read")
    .option("--all", "also those that are not current")
    .option("--status <status>", `only those that are ${STATUSES.join(", ")} (repeatable)`, listedFrom(STATUSES))
    .option("--tag <tag>", "only those with this tag (repeatable)", repeated)
    .option("--full", "add each record's prose and wing, for an outside index")
    .option("--graph", "draw every record and its links, in Mermaid")
    .option("--skipped", "show what lies in the sources and is no record, with the reason")
    .addOption(historyOption())
    .addOption(atOption())
    .action((options: ListOptions & { graph?: boolean }, command: Command) => {
      const session = new Session(command);
      const listing = run(session.project, { all: options.graph, ...options });
      session.show(listing, (style) => (options.graph ? listingAsGraph(listing) : listingAsText(listing, style)));
    });
}
