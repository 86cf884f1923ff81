// What the tests share: a throwaway git repository, and short ways to write records.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { check, Project } from "@decisions/engine";
import { link, parse } from "@decisions/parser";
import { exampleRecord } from "@decisions/validator/internal";
import { expect, onTestFinished } from "vitest";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const BINS = {
  cli: join(ROOT, "apps/cli/dist/decisions.cjs"),
  ci: join(ROOT, "apps/ci/dist/decisions-ci.cjs"),
  mcp: join(ROOT, "apps/mcp/dist/decisions-mcp.cjs"),
};

export const LOG = "docs/decisions.md";
export const ARCHIVE = "docs/decisions/archive/old.md";
export const CATALOG = "docs/decisions/README.md";
export const CONFIG = "decisions.config.json";
export const TODAY = "2026-06-15";
/** Property tests are the same on every run. Set SEED to try others. */
export const SEED = Number(process.env.SEED ?? 20260615);

export const record = exampleRecord;
export const file = (...records) => ["# Decisions\n", ...records].join("\n");
export const logOf = (files) => link(Object.entries(files).map(([name, text]) => parse(text, { file: name })));

/** An ADR as adr-tools writes it, as { path: text }. */
export const adr = (number, status = "Accepted", title = `Topic ${number}`) => ({
  [`doc/adr/000${number}-topic.md`]: `# ${number}. ${title}\n\nDate: 2024-03-0${number}\n\n## Status\n\n${status}\n\n## Context\n\nKilns crack when rushed.\n\n## Decision\n\nFire batch ${number} slowly.\n`,
});

// Git in the tests, and in the code under test, sees neither the developer's settings nor a hook's variables.
for (const name of Object.keys(process.env))
  if (/^(GIT|GITHUB|GITLAB|GITEA|FORGEJO|GH|DECISIONS|CI)_(?!BIN)/.test(name)) delete process.env[name];
Object.assign(process.env, {
  GIT_CONFIG_GLOBAL: "/dev/null",
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_AUTHOR_NAME: "Tester",
  GIT_AUTHOR_EMAIL: "tester@example.com",
  GIT_COMMITTER_NAME: "Tester",
  GIT_COMMITTER_EMAIL: "tester@example.com",
});

export function scratchFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "decisions-test-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

export class Sandbox {
  /** A folder of the test's own, around the repository. */
  outside = scratchFolder();
  dir = join(this.outside, "repo");

  constructor(files = {}, { git = true } = {}) {
    mkdirSync(this.dir);
    if (git) this.git("init", "--quiet", "--initial-branch=main");
    this.put(files);
  }

  /** An object is written as JSON, and null deletes. */
  put(files) {
    for (const [name, content] of Object.entries(files)) {
      const path = join(this.dir, name);
      mkdirSync(dirname(path), { recursive: true });
      if (content === null) rmSync(path, { recursive: true, force: true });
      else
        writeFileSync(
          path,
          typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content),
        );
    }
    return this;
  }

  text(name) {
    const path = join(this.dir, name);
    return existsSync(path) ? readFileSync(path, "utf8") : null;
  }

  exec(program, args, { env = {}, ...options } = {}) {
    const settings = { cwd: this.dir, encoding: "utf8", maxBuffer: 2 ** 28, env: { ...process.env, ...env } };
    const { status, signal, stdout, stderr } = spawnSync(program, args, { ...settings, ...options });
    return { status, signal, stdout, stderr };
  }

  git(...args) {
    const { status, stdout, stderr } = this.exec("git", ["-c", "gc.auto=0", ...args]);
    expect(status, stderr).toBe(0);
    return stdout.trim();
  }

  /** `day` dates it, where a test needs a past. */
  commit(message = "Change", day = undefined) {
    this.git("add", "--all");
    const date = day && `${day}T12:00:00Z`;
    const env = { GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date };
    const args = ["-c", "gc.auto=0", "commit", "--quiet", "--allow-empty", "--message", message];
    const { status, stderr } = this.exec("git", args, { env: day ? env : {} });
    expect(status, stderr).toBe(0);
    return this;
  }

  /** Commits on main, and goes on in a branch. */
  branch() {
    this.commit("Base").git("switch", "--quiet", "--create", "work");
    return this;
  }

  project(options = {}) {
    return new Project(this.dir, { today: TODAY, ...options });
  }

  check(options = {}) {
    return check(this.project(), options);
  }

  /** What a check finds, as "rule severity file:line", and "CHECK could-not-check". */
  verdict(options = {}) {
    const { findings, checks } = this.check(options);
    return [
      ...findings.map(({ rule, severity, file, line }) => `${rule} ${severity} ${file}:${line}`),
      ...checks.filter(({ outcome }) => outcome === "could-not-check").map(({ name }) => `${name} could-not-check`),
    ];
  }

  /** Runs the built command. */
  cli(...args) {
    return this.exec(process.execPath, [BINS.cli, ...args]);
  }
}
