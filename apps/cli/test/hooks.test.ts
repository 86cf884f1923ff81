import { spawn } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { BINS, CONFIG, file, LOG, record, Sandbox } from "@decisions/tooling/testing";
import { describe, expect, test } from "vitest";

const GAS = record("kiln.fuel", { rule: "Burn gas.", signals: "paths: `src/`" });
const FILES = { [LOG]: GAS, "src/a b.ts": "" };
const START = { hook_event_name: "SessionStart" };
const touching = (path, event = "PostToolUse") => ({ hook_event_name: event, tool_input: { file_path: path } });
const READING = touching("src/a b.ts");

function ask(repo, input, client = "claude") {
  const { status, stdout, stderr } = repo.exec(process.execPath, [BINS.cli, "hook", client], {
    cwd: repo.outside,
    input: JSON.stringify({ cwd: repo.dir, session_id: "one", ...input }),
  });
  expect([status, stderr]).toEqual([0, ""]);
  return stdout && JSON.parse(stdout);
}
const contextOf = (...args) => ask(...args).hookSpecificOutput?.additionalContext ?? "";

describe("an agent hook", () => {
  const many = file(
    ...Array.from({ length: 2_000 }, (_, n) => record(`f${n % 200}.k${n}`, { signals: "paths: `src/`" })),
  );

  test.each([[START], [{ hook_event_name: "SubagentStart" }], [touching("src/new/a.ts", "PreToolUse")]])(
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

  test("bounds an answer in bytes, and cuts no rule", () => {
    const rule = `${"窑只烧煤气".repeat(20)}。`;
    const log = file(...Array.from({ length: 90 }, (_, n) => record(`a.k${n}`, { rule, signals: "paths: `src/`" })));
    const context = contextOf(new Sandbox({ [LOG]: log }), READING);
    expect(Buffer.byteLength(context)).toBeLessThanOrEqual(10_000);
    expect(new Set(context.match(/窑[^ \n]*/g))).toEqual(new Set([rule]));
  });

  test.each([
    ["claude", "Bash", 'cat "src/a b.ts" | head', true],
    ["codex", "Bash", "cd src && sed -n 1,9p 'a b.ts'", true],
    ["gemini", "run_shell_command", "cat 'src/a b.ts'", true],
    ["claude", "Bash", "ls src && git status", false],
  ])("for %s, %s with `%s` gives the rule: %s", (client, tool_name, command, isTold) => {
    const input = {
      hook_event_name: client === "gemini" ? "AfterTool" : "PostToolUse",
      tool_name,
      tool_input: { command },
    };
    expect(contextOf(new Sandbox(FILES), input, client).includes("Burn gas.")).toBe(isTold);
  });

  test("reads no log for a command that names no file", () => {
    const input = { hook_event_name: "PostToolUse", tool_name: "Bash", tool_input: { command: "npm test" } };
    expect(ask(new Sandbox({ ...FILES, [CONFIG]: "{" }), input)).toBe("");
  });

  test.each([
    ["breaks a ban", { "src/a b.ts": "burn(coal);\n" }, "src/a b.ts", /src\/a b\.ts:1.*coal/],
    ["rewrites a decision", { [LOG]: record("kiln.fuel", { rule: "Burn oil." }) }, LOG, /kiln\.fuel.* rewritten/],
  ])("says after an edit that the file %s", (_, edit, path, said) => {
    const repo = new Sandbox({ ...FILES, [LOG]: record("kiln.fuel", { forbids: ["`coal` in `src/**`"] }) })
      .commit()
      .put(edit);
    expect(contextOf(repo, { ...touching(path), tool_name: "Edit" })).toMatch(said);
  });

  test("gives a rule once to each agent of a session, and anew after a start or a change", () => {
    const repo = new Sandbox(FILES);
    const isTold = (input = {}) => contextOf(repo, { ...READING, ...input }).includes("Burn");
    expect([isTold(), isTold(touching("src/other.ts", "PreToolUse"))]).toEqual([true, false]);
    expect([isTold({ agent_id: "sub" }), isTold({ agent_id: "sub" }), isTold({ session_id: "two" })]).toEqual([
      true,
      false,
      true,
    ]);
    ask(repo, START);
    expect([isTold(), isTold(), isTold({ session_id: "two" })]).toEqual([true, false, false]);
    repo.put({ [LOG]: GAS.replace("gas", "oil") });
    expect([isTold(), repo.git("status", "--short", "--ignored")]).toEqual([true, "?? docs/\n?? src/"]);
  });

  test("gives a rule once where several files are read at the same time", async () => {
    const repo = new Sandbox(FILES);
    const answers = [1, 2, 3].map((n) => {
      const hook = spawn(process.execPath, [BINS.cli, "hook", "claude"], { cwd: repo.dir });
      hook.stdin.end(JSON.stringify({ session_id: "one", ...touching(`src/${n}.ts`) }));
      return text(hook.stdout);
    });
    expect((await Promise.all(answers)).filter(Boolean)).toHaveLength(1);
  });

  test("gives next time the rules that it had no room for", () => {
    const repo = new Sandbox({ [LOG]: many });
    const [first, second] = [1, 2].map(() => contextOf(repo, READING).match(/`f\d+\.k\d+`/g));
    expect(second.filter((key) => first.includes(key))).toEqual([]);
  });

  test.each([
    [
      "codex",
      "a shell command",
      { hook_event_name: "PostToolUse", tool_input: { command: "sed -n '1,9p' 'src/a b.ts' | cat" } },
    ],
    [
      "codex",
      "a patch",
      {
        hook_event_name: "PostToolUse",
        tool_input: { command: "*** Begin Patch\n*** Add File: src/new.ts\n+a\n*** End Patch" },
      },
    ],
    ["gemini", "a read", touching("src/a b.ts", "AfterTool")],
    ["claude", "a prompt", { hook_event_name: "UserPromptSubmit", prompt: "What do we burn?" }],
  ])("answers %s after %s", (client, _, input) => {
    expect(contextOf(new Sandbox(FILES), input, client)).toContain("Burn gas.");
  });

  test("is silent where it has nothing to say, or no place to say it", () => {
    const repo = new Sandbox(FILES);
    const inputs = [
      touching("other.ts"),
      touching(join(repo.outside, "a.ts")),
      touching("src/a b.ts", "BeforeTool"),
      { hook_event_name: "PostToolUse", tool_input: { command: "ls src src/none.ts /etc/hostname \0" } },
      { hook_event_name: "PostToolUse", tool_input: null },
    ];
    expect(inputs.map((input) => ask(repo, input))).toEqual(inputs.map(() => ""));
    expect(contextOf(repo, READING)).toContain("Burn gas.");
  });

  test("gives a package's rules and the top's", () => {
    const repo = new Sandbox({
      [LOG]: record("a.top", { signals: "paths: `web/`" }),
      [`web/${CONFIG}`]: {},
      [`web/${LOG}`]: record("a.web", { signals: "paths: `src/`" }),
    });
    expect(contextOf(repo, touching(join(repo.dir, "web/src/a.ts")))).toMatch(/`web:a\.web`.*`a\.top`/s);
  });

  test.each([
    ["cannot be read", { [CONFIG]: "{" }, CONFIG],
    ["is damaged", { [LOG]: `${GAS}\n\`\`\`\n\n${record("kiln.door")}` }, `${LOG}:`],
  ])("tells the model and the person, once, that the log %s", (_, files, cause) => {
    const repo = new Sandbox({ ...FILES, ...files });
    const said = expect.stringContaining(cause);
    expect(ask(repo, READING)).toMatchObject({ systemMessage: said, hookSpecificOutput: { additionalContext: said } });
    expect(ask(repo, READING)).toBe("");
  });

  test.each(["claude", "codex", "gemini"])("of %s never exits 2, which would block the tool", (client) => {
    expect(new Sandbox().exec(process.execPath, [BINS.cli, "hook", client], { input: "no JSON" }).status).toBe(1);
  });
});

describe("the installed command", () => {
  const commandsIn = (repo, settings) =>
    Object.values(JSON.parse(repo.text(settings)).hooks).flatMap((groups) =>
      groups.flatMap(({ hooks }) => hooks.map(({ command }) => command)),
    );

  test.each([
    ["claude", ".claude/settings.json", "."],
    ["claude", "my app/.claude/settings.json", "my app"],
    ["codex", ".codex/hooks.json", "my app"],
    ["gemini", "my app/.gemini/settings.json", "my app"],
  ])("of %s in %s finds a package's install, and exits 0 where there is none", (client, settings, start) => {
    const repo = new Sandbox({ [`my app/${CONFIG}`]: {}, [`my app/${LOG}`]: GAS, "my app/package.json": {} });
    mkdirSync(join(repo.dir, "my app/node_modules/.bin"), { recursive: true });
    symlinkSync(BINS.cli, join(repo.dir, "my app/node_modules/.bin/decisions"));
    expect(repo.cli("-C", "my app", "init", "--agent-hooks", client).status).toBe(0);
    expect(repo.cli("-C", "my app", "init", "--agent-hooks", client, "--json").stdout).toContain('"changes": []');

    const cwd = join(repo.dir, start);
    const [command] = commandsIn(repo, settings);
    const run = (env) =>
      repo.exec("/bin/sh", ["-c", command], {
        cwd,
        input: JSON.stringify(START),
        env: { CLAUDE_PROJECT_DIR: cwd, ...env },
      });
    expect(run().stdout).toContain("Burn gas.");
    repo.put({ "my app/node_modules": null });
    expect(run({ PATH: "/nowhere" })).toMatchObject({ status: 0, stdout: "" });
  });

  test("keeps the team's own hooks, comments and layout", () => {
    const ours = '{ "hooks": [{ "type": "command", "command": "make ready" }] }';
    const settings = `{\n\t// For every session.\n\t"model":   "ours",\n\t"hooks": {\n\t\t"Stop": [${ours}],\n\t\t"SessionStart": []\n\t}\n}\n`;
    const repo = new Sandbox({ ...FILES, ".claude/settings.json": settings });
    repo.cli("init", "--agent-hooks");
    const text = repo.text(".claude/settings.json");
    expect(text.startsWith(settings.slice(0, settings.indexOf('"SessionStart"')))).toBe(true);
    expect(text.match(/decisions hook claude.*exit 0"/g)).toHaveLength(3);
  });
});
