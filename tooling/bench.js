// Times whole commands on generated logs, beside a bare Node. Usage: npm run bench -- [RECORDS…] [--one-file] [--runs N]
import { spawnSync } from "node:child_process";
import { appendFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

const CLI = fileURLToPath(new URL("../apps/cli/dist/decisions.cjs", import.meta.url));
const RECORDS_A_FILE = 20;
const options = { "one-file": { type: "boolean" }, runs: { type: "string", default: "9" } };
const { values, positionals } = parseArgs({ options, allowPositionals: true });

/** Made-up words, a few common and most rare. The same `seed` gives the same ones. */
function words(seed, count) {
  const wordAt = (index) => Math.floor(5_000 ** Math.abs(Math.sin(seed * 7_919 + index * 104_729)));
  const spelled = (number) =>
    [...String(number)].map((digit) => "ka lo mi nu pe ra si to vu ze".split(" ")[digit]).join("");
  return Array.from({ length: count }, (_, index) => spelled(wordAt(index))).join(" ");
}

/** About 1.5 KB. */
const record = (n) => `
## ${words(n, 5)} — part ${n}

\`key: area${Math.floor(n / RECORDS_A_FILE)}.topic-${n}\` · \`status: active\` · \`since: 2026-01-10\` · \`supersedes: none\` · \`superseded-by: none\`
**Rule:** ${words(n + 0.1, 18)}.
**Signals:** ${words(n + 0.2, 3)} · paths: \`src/part${n % 40}/\`

${words(n + 0.3, 90)} *${words(n + 0.4, 2)}*.

- ${words(n + 0.5, 20)}
- ${words(n + 0.6, 20)}

${words(n + 0.7, 80)}.
`;

function measure(count, cwd) {
  const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: "/dev/null" };
  function run(program, ...args) {
    const started = performance.now();
    const { status, stderr } = spawnSync(program, args, { cwd, env, maxBuffer: 2 ** 30 });
    if (status !== 0) throw new Error(`${args.join(" ")} exited ${status}: ${stderr}`);
    return performance.now() - started;
  }
  const git = (...args) =>
    run("git", "-c", "user.name=bench", "-c", "user.email=bench@example.com", "-c", "gc.auto=0", ...args);
  const decisions = (...args) => run(process.execPath, CLI, ...args);
  const fileOf = (n) => join(cwd, `docs/decisions/area${values["one-file"] ? 0 : Math.floor(n / RECORDS_A_FILE)}.md`);
  const commit = () => [decisions("catalog"), git("add", "."), git("commit", "-qm", "Log")];

  for (const folder of ["docs/decisions", ...Array.from({ length: 40 }, (_, n) => `src/part${n}`)]) {
    mkdirSync(join(cwd, folder), { recursive: true });
    writeFileSync(join(cwd, folder, "a.ts"), "");
  }
  for (let n = 0; n < count; n++)
    appendFileSync(
      fileOf(n),
      (n % RECORDS_A_FILE === 0 && (n === 0 || !values["one-file"]) ? "# Log\n" : "") + record(n),
    );
  writeFileSync(join(cwd, "decisions.config.json"), '{ "budget": 99999999 }');
  git("init", "-q");
  commit();
  appendFileSync(fileOf(0), record(count));
  commit();

  const jobs = {
    "bare Node": () => run(process.execPath, "-e", ""),
    check: () => decisions("check"),
    "check --base": () => decisions("check", "--base", "HEAD^", "--head", "HEAD"),
    for: () => decisions("for", "src/part7/a.ts"),
    search: () => decisions("search", words(1, 4)),
    brief: () => decisions("brief", words(1, 4)),
    "supersede --dry-run": () => decisions("supersede", "area0.topic-1", "--title", "T", "--rule", "R.", "--dry-run"),
  };
  // Round by round, so that a slow moment of the machine falls on every command alike.
  const rounds = Array.from({ length: Number(values.runs) }, () => Object.values(jobs).map((job) => job()));
  const median = (index) => rounds.map((round) => round[index]).sort((a, b) => a - b)[rounds.length >> 1];
  return Object.fromEntries(Object.keys(jobs).map((name, index) => [name, Math.round(median(index))]));
}

const table = {};
for (const count of positionals.length > 0 ? positionals : [200, 2_000, 20_000]) {
  const folder = mkdtempSync(join(tmpdir(), "decisions-bench-"));
  try {
    table[`${count} records`] = measure(Number(count), folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
console.table(table);
