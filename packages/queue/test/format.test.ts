import { expect, test } from "vitest";
import { formatQueue } from "../src/index.ts";

const item = (number, fields = {}) => ({
  number,
  title: "Fix it",
  url: `https://example.com/${number}`,
  milestone: null,
  labels: [],
  assignees: [],
  claim: false,
  umbrella: false,
  ...fields,
});

test("aligns entries and explains the marks", () => {
  const first = item(123, { milestone: "v1", labels: ["review", "P1"], assignees: ["ada"], claim: true });
  expect(formatQueue({ issues: [first, item(7, { umbrella: true })], open: 40 })).toBe(`Next 2 of 40 open issues

#123  CLAIM? Fix it
      milestone v1 · assigned to ada · [review] [P1]
      https://example.com/123

  #7  UMBRELLA? Fix it
      https://example.com/7

CLAIM?     Someone may be on it. Check before you start.
UMBRELLA?  It lists other issues. The work may be in one of them.`);
});

test("explains no mark that it did not use", () => {
  expect(formatQueue({ issues: [item(1)], open: 1 })).toBe("1 open issue\n\n#1  Fix it\n    https://example.com/1");
});

test("says that a queue is empty", () => {
  expect(formatQueue({ issues: [], open: 0 })).toContain("The queue is empty");
});

test("keeps any text on its own line, printable and short", () => {
  const dirty = "a\n#2\u001b\u202e b";
  const issues = [item(1, { title: "😀".repeat(500), milestone: dirty, url: dirty })];
  const lines = formatQueue({ issues, open: 1 }).split("\n").slice(2);
  expect(lines).toEqual([`#1  ${"😀".repeat(99)}…`, "    milestone a #2 b", "    a #2 b"]);
});
