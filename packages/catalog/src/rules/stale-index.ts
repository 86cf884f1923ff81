import { linkTexts } from "@decisions/markdown";
import { titleMarks } from "@decisions/parser";
import type { Rule } from "@decisions/schema";
import type { RuleInput } from "@decisions/validator";
import { perInput } from "@decisions/validator/internal";
import { conflictIn, givesOtherStatus, indexesOf, missingFrom } from "../team-index/find.ts";

const adr = (title: string): string => `# ${title}\n\nStatus: Accepted\n\n## Decision\n\n${title}.\n`;
const INDEX = "# Decisions\n\n- [Use gas](0001-gas.md)\n- [Stack wood](0002-wood.md)\n";

const indexesFor = perInput(({ log, files }: RuleInput) => indexesOf(log, files));

export const staleIndex: Rule<RuleInput> = {
  id: "stale-index",
  check: "catalog",
  level: "warning",
  summary:
    "The team's own [index](writing.md#your-own-index) of its ADRs lacks one, gives it another status, or holds conflict markers.",
  example: {
    given: {
      "docs/adr/0001-gas.md": adr("Use gas"),
      "docs/adr/0002-wood.md": adr("Stack wood"),
      "docs/adr/0003-clay.md": adr("Dig clay"),
    },
    failing: { "docs/adr/README.md": INDEX },
    passing: { "docs/adr/README.md": `${INDEX}- [Dig clay](0003-clay.md)\n` },
  },
  outOfScope: (input) => indexesFor(input).length === 0 && "no index of ADRs was found",
  *run(input) {
    for (const index of indexesFor(input)) {
      const { file, rows, isGenerated } = index;
      const remedy = isGenerated ? "Generate the index again." : `Run ${input.command("fix")}, and commit the result.`;
      const conflict = conflictIn(index);
      if (conflict > 0)
        yield {
          file,
          line: conflict,
          message: "This index holds conflict markers.",
          remedy: "Keep the rows of both sides, and delete the markers.",
        };
      for (const { id, title } of missingFrom(index))
        yield {
          file,
          line: rows.at(-1)?.line ?? 1,
          id,
          message: `This index lacks ${id}, "${titleMarks(title).words}".`,
          remedy,
        };
      for (const { record, line, status } of rows.filter(givesOtherStatus))
        yield {
          file,
          line,
          id: record.id,
          message: `This index gives ${record.id} as "${linkTexts(status?.text ?? "")}", and it is ${record.status}.`,
          remedy,
        };
    }
  },
};
