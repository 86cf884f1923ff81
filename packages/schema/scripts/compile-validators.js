// Compiling a schema costs ajv over 100 ms, so it happens here and not at every start-up.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import Ajv from "ajv";
import standalone from "ajv/dist/standalone/index.js";

const folder = new URL("../src/generated/", import.meta.url);
mkdirSync(folder, { recursive: true });

for (const name of ["config", "record", "report"]) {
  const schema = JSON.parse(readFileSync(new URL(`../schemas/v1/${name}.json`, import.meta.url), "utf8"));
  // Without `unicode`, a length check needs no `require` of ajv's runtime.
  const ajv = new Ajv({
    code: { source: true, esm: true },
    inlineRefs: false,
    allErrors: true,
    unicode: false,
    logger: false,
  });
  writeFileSync(new URL(`${name}.js`, folder), standalone(ajv, ajv.compile(schema)));
  writeFileSync(new URL(`${name}.d.ts`, folder), "export const validate: (value: unknown) => boolean;\n");
}
