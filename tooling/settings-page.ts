// docs/config.md, from the config's JSON Schema.
import { DEFAULTS } from "@decisions/schema";
import schema from "../packages/schema/schemas/v1/config.json";

const INTRODUCTION = `<!-- Generated from packages/schema/src/config.ts. Change a comment there, and run \`npm run generate\`. -->

# Settings

\`decisions.config.json\` is optional, and an unknown setting in it is an error. Its paths start at its own folder, and
may not lead out of the repository.

<!-- file: decisions.config.json -->

\`\`\`json
{
  "schemaVersion": 1,
  "sources": ["docs/decisions", { "path": "CONSULT.md", "ledger": true }],
  "require": { "sections": ["Consequences"] },
  "rules": { "dead-path": "error" }
}
\`\`\`

\`\`\`console
$ decisions init
created CONSULT.md
$ decisions check
✓ records  clean
\`\`\`

| Setting | Default | Means |
| --- | --- | --- |
`;

interface Node {
  description?: string;
  $ref?: string;
  properties?: Record<string, Node>;
  items?: Node;
  anyOf?: Node[];
}

const definitions: Record<string, Node> = schema.definitions;
const defaults: Record<string, unknown> = DEFAULTS;

const resolved = (node: Node): Node => ({ ...definitions[node.$ref?.split("/").pop() ?? ""], ...node });

/** A row for each property that has a description, at any depth. */
function rowsOf({ properties = {}, items, anyOf = [] }: Node, path = ""): string[] {
  const own = Object.entries(properties).flatMap(([key, node]) => {
    const name = path ? `${path}.${key}` : key;
    const usual = name in defaults ? `\`${JSON.stringify(defaults[name])}\`` : "";
    const means = node.description?.replaceAll("\n", " ");
    return [...(means ? [`| \`${name}\` | ${usual} | ${means} |\n`] : []), ...rowsOf(resolved(node), name)];
  });
  const inside = anyOf.flatMap((each) => rowsOf(resolved(each), path));
  return [...own, ...inside, ...(items ? rowsOf(resolved(items), `${path}[]`) : [])];
}

export const settingsPage = (): string => INTRODUCTION + rowsOf(schema).join("");
