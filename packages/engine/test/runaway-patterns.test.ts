import { CONFIG, file, LOG, record, Sandbox } from "@decisions/tooling/testing";
import { expect, test } from "vitest";

const BAIT = `${"a".repeat(60)}!\n`;
const runaways = (count) => Array.from({ length: count }, (_, n) => `(a+)+b${n}`);

function checked(patterns) {
  const forbids = [...patterns.map((source) => `\`/${source}/\` in \`src/\``), "`moment` in `src/`"];
  const { checks, findings } = new Sandbox({
    [CONFIG]: { catalog: false, kickoff: { forbid: [...patterns, "old +queue"] } },
    [LOG]: file(record("a.b", { forbids })),
    "AGENTS.md": `${BAIT}\nRead the old queue.\n`,
    "src/a.js": `${BAIT}moment();\n`,
  })
    .commit()
    .check();
  const reasons = checks.flatMap(({ reason }) => reason?.split("\n") ?? []);
  const count = (words) => reasons.filter((reason) => reason.includes(words)).length;
  return { stopped: count("runs away"), untried: count("not tried"), rules: findings.map(({ rule }) => rule) };
}

test("many runaway patterns share one time limit: each is named, and plain text is still searched for", () => {
  const { stopped, untried, rules } = checked(runaways(40));
  expect([stopped + untried >= 80, stopped <= 31]).toEqual([true, true]);
  expect(rules).toContain("forbidden-code");
});

test("a few hide no finding of a sound pattern, and the next check starts afresh", () => {
  expect(checked(runaways(3))).toEqual({ stopped: 6, untried: 0, rules: ["forbidden-phrase", "forbidden-code"] });
});
