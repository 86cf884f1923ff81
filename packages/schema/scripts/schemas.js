// The TypeScript types are the one source. This derives the published JSON Schemas from them.
import { fileURLToPath } from "node:url";
import { createGenerator } from "ts-json-schema-generator";

const OUTPUTS = {
  record: "DecisionRecord",
  report: "Report",
  list: "Listing",
  results: "Results",
  brief: "Brief",
  eval: "Score",
  diff: "Diff",
  audit: "Audit",
  review: "Review",
  written: "Written",
  queue: "Queue",
  start: "Start",
};

function generate(source, types, additionalProperties) {
  const path = fileURLToPath(new URL(`../src/${source}.ts`, import.meta.url));
  const generator = createGenerator({ path, additionalProperties, topRef: false, skipTypeCheck: true });
  return Object.entries(types).map(([name, type]) => {
    const { $schema, ...schema } = generator.createSchema(type);
    return [name, { $schema, $id: `urn:decisions:v1:${name}`, title: type, ...schema }];
  });
}

/** A config with an unknown key is a typo. Output may gain fields within a version, so its schemas stay open. */
export const deriveSchemas = () =>
  Object.fromEntries([...generate("config", { config: "Config" }, false), ...generate("output", OUTPUTS, true)]);
