import { SEED } from "@decisions/tooling/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { safeJson, safeJsonInPieces } from "../src/terminal.ts";

test("JSON in pieces has the bytes of JSON that is whole", () => {
  const fields = fc.dictionary(fc.stringMatching(/^[a-z]+$/), fc.oneof(fc.jsonValue(), fc.constant(undefined)));
  fc.assert(
    fc.property(fields, (more) => {
      const result = { schemaVersion: 1, ...more };
      expect([...safeJsonInPieces(result)].join("")).toBe(safeJson(result));
    }),
    { seed: SEED },
  );
});
