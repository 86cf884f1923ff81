// `list --graph`: the records and their links, in Mermaid.

import { titleMarks } from "@decisions/parser";
import type { Listing } from "@decisions/schema";
import { clipped } from "@decisions/schema/internal";
import { withoutMarkup } from "./markdown.ts";
import { lines, safeLine } from "./terminal.ts";

const LONGEST_LABEL = 80;

/** As Mermaid's own entities, so that no title can end its label or open markup. */
const asLabel = (text: string): string =>
  clipped(safeLine(text), LONGEST_LABEL).replace(/["#&<>`%\\[\]{}|*_$]/g, (mark) => `#${mark.charCodeAt(0)};`);

export function listingAsGraph({ records }: Listing): string {
  const nodes = new Map(records.map(({ id }, at) => [id, `r${at + 1}`]));
  const edges = (from: string, ids: readonly string[], arrow: string): string[] =>
    ids.flatMap((id) => (nodes.has(id) ? `  ${nodes.get(from)} ${arrow} ${nodes.get(id)}` : []));
  return lines(
    "flowchart RL",
    ...records.map(
      ({ id, title, status, current }) =>
        `  ${nodes.get(id)}["${asLabel(id)}: ${asLabel(withoutMarkup(titleMarks(title).words || title))}${current ? '"]' : ` (${status})"]:::out`}`,
    ),
    ...records.flatMap(({ id, supersedes, amends }) => [
      ...edges(id, supersedes, "-- supersedes -->"),
      ...edges(id, amends, "-. amends .->"),
    ]),
    "  classDef out stroke-dasharray:4,opacity:0.6",
  );
}
