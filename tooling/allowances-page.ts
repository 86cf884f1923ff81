// docs/allowances.md, from the table itself.
import { ALLOWANCES, type Allowance } from "@decisions/history";

const INTRODUCTION = `<!-- Generated from packages/history/src/allowances/table.ts. Change a row, and run \`npm run generate\`. -->

# Kinds of change

The first row that matches a change to [a log's history](history.md) judges it, and a change that none matches is a
rewrite. A free change is not reported, a noted one is a notice, and an edited one is a warning. In JSON, an edit has
its row's id as \`allowance\`. Every example here runs as a test.
`;

/** The lines of one text that the other lacks. */
function linesOnlyIn(text: string, other: string): string[] {
  const others = new Set(other.split("\n"));
  return text.split("\n").filter((line) => line !== "" && !others.has(line));
}

function exampleOf({ example: { before, after } }: Allowance): string {
  const lines = Object.entries(after).flatMap(([file, text]) => {
    const [old = "", now] = [before[file], text ?? ""];
    const changed = [
      ...linesOnlyIn(old, now).map((line) => `-${line}`),
      ...linesOnlyIn(now, old).map((line) => `+${line}`),
    ];
    return changed.length > 0 ? [`@@ ${file} @@`, ...changed] : [];
  });
  return `\`\`\`diff\n${lines.join("\n")}\n\`\`\`\n`;
}

export function allowancesPage(): string {
  const sections = ALLOWANCES.flatMap((row) => {
    const verdict =
      row.verdict === "noted" ? `Noted as \`${row.what}\`.` : { free: "Free.", edited: "Edited." }[row.verdict];
    return [`## ${row.id}\n`, `${row.summary} ${verdict}\n`, exampleOf(row)];
  });
  return [INTRODUCTION, ...sections].join("\n");
}
