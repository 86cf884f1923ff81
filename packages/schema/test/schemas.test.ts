import { readdirSync, readFileSync } from "node:fs";
import { validateConfig } from "@decisions/schema";
import { describe, expect, test } from "vitest";
import { deriveSchemas } from "../scripts/schemas.js";
import { breaks } from "./breaks.ts";

const read = (folder) =>
  Object.fromEntries(
    readdirSync(new URL(folder, import.meta.url)).map((name) => [
      name.replace(".json", ""),
      JSON.parse(readFileSync(new URL(folder + name, import.meta.url), "utf8")),
    ]),
  );
const published = read("../schemas/v1/");
const released = read("released/v1/");

// Rule ids, check names, formats and shapes are lists that grow, so no output promises their values.
for (const [name, { definitions = {} }] of Object.entries(released)) {
  if (name === "config") continue;
  const { RuleId, CheckName, Shape, FileReading } = definitions;
  for (const list of [RuleId, CheckName, Shape, FileReading?.properties.format]) delete list?.enum;
}

test("the published schemas are those of the types (run `pnpm --filter @decisions/schema schemas`)", () => {
  expect(published).toEqual(JSON.parse(JSON.stringify(deriveSchemas())));
});

test.each(Object.keys(released))("%s keeps what version 1 promised", (name) => {
  expect(breaks(released[name], published[name], name === "config" ? "input" : "output")).toEqual([]);
});

describe("a change that breaks a version is seen", () => {
  const changed = (name, change) => {
    const schema = structuredClone(released[name]);
    change(schema);
    return breaks(released[name], schema, name === "config" ? "input" : "output");
  };

  test.each([
    ["a setting goes", "config", (schema) => delete schema.properties.budget],
    ["a setting becomes required", "config", (schema) => Object.assign(schema, { required: ["budget"] })],
    ["a level goes", "config", (schema) => schema.definitions.Level.anyOf.pop()],
    ["a bound tightens", "config", (schema) => Object.assign(schema.properties.budget, { minimum: 100 })],
    ["a field goes", "record", (schema) => delete schema.properties.title],
    ["a field becomes optional", "record", (schema) => schema.required.pop()],
    ["a field may be null", "record", (schema) => Object.assign(schema.properties.title, { type: ["string", "null"] })],
    ["a status is added", "record", (schema) => schema.definitions.Status.enum.push("paused")],
  ])("%s", (_, name, change) => expect(changed(name, change)).not.toEqual([]));

  test.each([
    ["a new setting", "config"],
    ["a new field", "record"],
  ])("%s is none", (_, name) => {
    expect(changed(name, (schema) => Object.assign(schema.properties, { extra: { type: "string" } }))).toEqual([]);
  });
});

test("a config that version 1 allowed is valid, and a typo is not", () => {
  expect(validateConfig(JSON.parse(readFileSync(new URL("released/config.v1.json", import.meta.url), "utf8")))).toBe(
    true,
  );
  expect(validateConfig({ buget: 10 })).toBe(false);
});
