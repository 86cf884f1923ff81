import type { RuleOver } from "../input.ts";
import { ARCHIVE, LOG, SUCCESSOR, SUPERSEDED } from "./examples.ts";

export const danglingLink: RuleOver<"log" | "illegible"> = {
  id: "dangling-link",
  check: "records",
  level: "error",
  summary: "A reference resolves to no record, or to several. In a record with no block, it is a warning.",
  example: { given: { [LOG]: SUCCESSOR }, failing: {}, passing: { [ARCHIVE]: SUPERSEDED } },
  run: ({ log, illegible = "" }) =>
    log.links
      .filter(({ to, explicit, name }) => explicit && !to && !illegible.includes(`key: ${name.split("@", 1)[0]}\``))
      .map(({ from, line, name, ambiguous }) => ({
        file: from.file,
        line,
        mild: from.block === null,
        message: `${from.id} refers to "${name}", which ${ambiguous ? "fits several records" : "is no other record"}.`,
        remedy: "Name the record by its full id. `decisions list --all` shows them.",
      })),
};
