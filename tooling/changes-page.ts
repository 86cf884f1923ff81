// docs/changes.md, from the table itself.
import { ALLOWANCES, type Allowance, CHANGE_TABLE } from "@decisions/history";

const INTRODUCTION = `<!-- Generated from packages/history/src/allowances/table.ts. Change a row, and run \`npm run generate\`. -->

# Kinds of change

The first row that matches a change to [a log](gate.md) judges it, and a change that none matches is a
[rewrite](#rewrites). A free change is not reported, a noted one is a notice, and an edited one is a warning. In JSON, an edit has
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

function rewrites(): string {
  const rows = Object.entries(CHANGE_TABLE).flatMap(([what, [verdict, clause]]) =>
    verdict === "rewrite" ? `| \`${what}\` | ${clause} |\n` : [],
  );
  return `## Rewrites\n\n| \`what\`, in JSON | The record was rewritten: |\n| --- | --- |\n${rows.join("")}`;
}

export function changesPage(): string {
  const sections = ALLOWANCES.flatMap((row) => {
    const verdict =
      row.verdict === "noted" ? `Noted as \`${row.what}\`.` : { free: "Free.", edited: "Edited." }[row.verdict];
    return [`## ${row.id}\n`, `${row.summary} ${verdict}\n`, exampleOf(row)];
  });
  return [INTRODUCTION, ...sections, rewrites()].join("\n");
}
