import { expect, test } from "vitest";
import { listsOtherIssues } from "../src/umbrella.ts";

test.each([
  "- [ ] #2",
  "* #2 the parser\n* #3 the writer",
  "1. Parser (#2)\n2. Writer (#3)",
  "- octo/lib#1\n- [Writer](https://example.com/octo/app/issues/3)",
  "```\nlog\n```\n  - [x] https://example.com/octo/app/issues/2",
])("%j lists other issues", (body) => {
  expect(listsOtherIssues(body, 1)).toBe(true);
});

test.each([
  "",
  "Like #2 and #3.",
  "- Related to #2",
  "- #2\n- #2",
  "- [ ] #1",
  "- [x] I have read #2",
  "- as in #2 it fails\n- unlike #3 it hangs",
  "- #12ab34\n- #56cd78",
  "````\n```\n- #2\n- #3\n````",
  "<!--\n- [ ] #123\n-->",
])("%j lists none", (body) => {
  expect(listsOtherIssues(body, 1)).toBe(false);
});
