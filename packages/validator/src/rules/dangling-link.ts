import { resolveLink } from "@decisions/markdown";
import type { Log } from "@decisions/parser";
import type { Link } from "@decisions/parser/internal";
import type { FileReader } from "@decisions/schema";
import { leadsUp } from "@decisions/schema/internal";
import type { RuleOver } from "../input.ts";
import { ARCHIVE, LOG, SUCCESSOR, SUPERSEDED } from "./examples.ts";

/** A Markdown link to a file outside the sources works, though what it reaches is not read. */
function leavesTheLog({ url, from }: Link, log: Log, files: FileReader): boolean {
  const target = url === null ? undefined : resolveLink(url, from.file);
  if (!target || leadsUp(target.file) || files.kind(target.file) !== "file") return false;
  return !log.files.some(({ file }) => file === target.file);
}

export const danglingLink: RuleOver<"log" | "files" | "illegible"> = {
  id: "dangling-link",
  check: "records",
  level: "error",
  summary:
    "A reference resolves to no record, or to several. In a record with no metadata block, it is only a warning.",
  example: { given: { [LOG]: SUCCESSOR }, failing: {}, passing: { [ARCHIVE]: SUPERSEDED } },
  run: ({ log, files, illegible = "" }) =>
    log.links
      .filter(({ to, explicit, name }) => explicit && !to && !illegible.includes(`key: ${name.split("@", 1)[0]}\``))
      .filter((link) => !leavesTheLog(link, log, files))
      .map(({ from, line, name, ambiguous }) => ({
        file: from.file,
        line,
        mild: from.block === null,
        message: `${from.id} refers to "${name}", which ${ambiguous ? "fits several records" : "is no other record"}.`,
        remedy: "Name the record by its full id. `decisions list --all` shows them.",
      })),
};
