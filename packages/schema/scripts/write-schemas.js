import { writeFileSync } from "node:fs";
import { deriveSchemas } from "./schemas.js";

for (const [name, schema] of Object.entries(deriveSchemas())) {
  writeFileSync(new URL(`../schemas/v1/${name}.json`, import.meta.url), `${JSON.stringify(schema, null, 2)}\n`);
}
