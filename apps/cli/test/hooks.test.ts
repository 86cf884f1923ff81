import { join } from "node:path";
import { BINS, CONFIG, file, LOG, record, Sandbox } from "@decisions/tooling/testing";
import { describe, expect, test } from "vitest";

describe("the Claude Code hook", () => {
  const many = file(
    ...Array.from({ length: 2_000 }, (_, n) => record(`f${n % 200}.k${n}`, { signals: "paths: `src/`" })),
  );
  const ask = (repo, input) => {
    const { status, stdout } = repo.exec(process.execPath, [BINS.cli, "hook", "claude"], {
      cwd: repo.outside,
      input: JSON.stringify({ cwd: repo.dir, ...input }),
    });
    expect(status).toBe(0);
    return stdout && JSON.parse(stdout);
  };
  const editing = (path) => ({ hook_event_name: "PreToolUse", tool_name: "Write", tool_input: { file_path: path } });

  test.each([[{ hook_event_name: "SessionStart" }], [editing("src/new/a.ts")]])(
    "keeps %j within 10,000 characters, and decides nothing",
    (input) => {
      expect(ask(new Sandbox({ [LOG]: many }), input)).toEqual({
        hookSpecificOutput: {
          hookEventName: input.hook_event_name,
          additionalContext: expect.stringMatching(/^.{5000,9900}left out.{0,60}$/s),
        },
      });
    },
  );

  test("gives a package's rules and the top's, and is silent on other files", () => {
    const repo = new Sandbox({
      [LOG]: record("a.top", { signals: "paths: `web/`" }),
      [`web/${CONFIG}`]: {},
      [`web/${LOG}`]: record("a.web", { signals: "paths: `src/`" }),
    });
    expect(ask(repo, editing(join(repo.dir, "web/src/a.ts"))).hookSpecificOutput.additionalContext).toMatch(
      /log of web\/.*a\.web.*log of \.\/.*a\.top/s,
    );
    expect([ask(repo, editing("other.ts")), ask(repo, editing(join(repo.outside, "a.ts")))]).toEqual(["", ""]);
  });

  test("says when it could not look, and never exits 2", () => {
    const repo = new Sandbox({ [CONFIG]: "{" });
    expect(ask(repo, editing("a.ts")).systemMessage).toContain(CONFIG);
    expect(repo.exec(process.execPath, [BINS.cli, "hook", "claude"], { input: "no JSON" }).status).toBe(1);
  });
});
