// Times whole commands on generated logs, beside a bare Node.
// Usage: npm run bench -- [RECORDS…] [--form keyed|log|adr|long]… [--one-file] [--runs N]
import { spawnSync } from "node:child_process";
import { appendFileSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

const CLI = fileURLToPath(new URL("../apps/cli/dist/decisions.cjs", import.meta.url));
const RECORDS_A_FILE = 20;
const options = {
  form: { type: "string", multiple: true, default: ["keyed", "log", "adr", "long"] },
  "one-file": { type: "boolean" },
  runs: { type: "string", default: "9" },
};
const { values, positionals } = parseArgs({ options, allowPositionals: true });

/** Made-up words, a few common and most rare. The same `seed` gives the same ones. */
function words(seed, count) {
  const wordAt = (index) => Math.floor(5_000 ** Math.abs(Math.sin(seed * 7_919 + index * 104_729)));
  const spelled = (number) =>
    [...String(number)].map((digit) => "ka lo mi nu pe ra si to vu ze".split(" ")[digit]).join("");
  return Array.from({ length: count }, (_, index) => spelled(wordAt(index))).join(" ");
}

/** What people add to a record now and then. */
const EXTRAS = [
  (n) => `> ${words(n, 12)}.`,
  (n) => `\`\`\`json\n{ "${words(n, 1)}": ${n} }\n\`\`\``,
  (n) => `| Load | Cost |\n| --- | --- |\n| ${words(n, 2)} | ${n} |`,
  (n) => `See [${words(n, 2)}](https://example.org/notes/${n}).`,
];

/** About 1.3 KB. */
function reasons(n) {
  const list = `- ${words(n + 0.5, 20)}\n- ${words(n + 0.6, 20)}`;
  const extra = EXTRAS[n % 9]?.(n + 0.8);
  return [`${words(n + 0.3, 90)} *${words(n + 0.4, 2)}*.`, list, extra, `${words(n + 0.7, 80)}.`]
    .filter(Boolean)
    .join("\n\n");
}

/** About 9 KB, as a busy project's ADRs are: stressed words, code spans, and a link to another ADR in most paragraphs. */
function longReasons(n) {
  const link = (other) => `[ADR-${other + 1}](${basename(adrFileOf(other))})`;
  const verbs = ["see", "this narrows", "unlike", "it replaces the helper from", "as in"];
  const paragraph = (at) =>
    `**${words(n + at / 50, 4)}.** ${words(n + at / 40, 30)} \`${folderOf(n + at)}a.ts\` — ${verbs[at % 5]} ${link((n * 7 + at) % (n + 1))}: ${words(n + at / 30, 25)}.`;
  const section = (at) => [`### ${words(n + at / 20, 3)}`, ...[0, 1, 2, 3].map((more) => paragraph(at * 4 + more))];
  return [0, 1, 2, 3].flatMap(section).join("\n\n");
}

const adrFileOf = (n) => `docs/adr/${String(n + 1).padStart(5, "0")}-${words(n, 2).replace(" ", "-")}.md`;
const dayOf = (n) => new Date(Date.UTC(2020, 0, 1 + (n % 2_000))).toISOString().slice(0, 10);
const ruleOf = (n) => `${words(n + 0.1, 18)}.`;
const folderOf = (n) => `src/part${n % 40}/`;
const areaOf = (n) => `area${Math.floor(n / RECORDS_A_FILE)}`;
const logFileOf = (n) => `docs/decisions/${values["one-file"] ? "all" : areaOf(n)}.md`;

/** For each form: what a new file opens with, the file and text of record `n`, and the second record's name. */
const FORMS = {
  keyed: {
    opening: "# Log\n",
    fileOf: logFileOf,
    second: "area0.topic-1",
    keepsCatalog: true,
    record: (n) => `
## ${words(n, 5)} — part ${n}

\`key: ${areaOf(n)}.topic-${n}\` · \`status: active\` · \`since: ${dayOf(n)}\` · \`supersedes: none\` · \`superseded-by: none\`
**Rule:** ${ruleOf(n)}
**Signals:** ${words(n + 0.2, 3)} · paths: \`${folderOf(n)}\`

${reasons(n)}
`,
  },
  log: {
    opening: "# Log\n",
    fileOf: logFileOf,
    second: "DEC-2",
    record: (n) => `
## DEC-${n + 1} — ${words(n, 5)}

- **Status:** Accepted
- **Date:** ${dayOf(n)}

**Decision:** ${ruleOf(n)} It holds in \`${folderOf(n)}a.ts\`.

${reasons(n)}
`,
  },
  adr: {
    opening: "",
    fileOf: adrFileOf,
    second: "ADR-0002",
    record: (n) => `# ADR-${n + 1}: ${words(n, 5)}

- Status: accepted
- Date: ${dayOf(n)}

## Context

${reasons(n)}

## Decision

${ruleOf(n)} It holds in \`${folderOf(n)}a.ts\`.
`,
  },
  long: {
    opening: "",
    fileOf: adrFileOf,
    second: "ADR-0002",
    sizes: [200, 2_000],
    record: (n) => `---
status: accepted
date: ${dayOf(n)}
tags: [${words(n + 0.2, 3).replaceAll(" ", ", ")}]
---

# ${words(n, 9)}

## Context

${longReasons(n)}

## Decision

${ruleOf(n)} It holds in \`${folderOf(n)}a.ts\`.
`,
  },
};

function measure({ opening, fileOf, second, record, keepsCatalog }, count, cwd) {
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
  function add(n) {
    const file = join(cwd, fileOf(n));
    mkdirSync(dirname(file), { recursive: true });
    appendFileSync(file, (existsSync(file) ? "" : opening) + record(n));
  }
  const commit = () => [keepsCatalog && decisions("catalog"), git("add", "."), git("commit", "-qm", "Log")];

  for (let n = 0; n < 40; n++) {
    mkdirSync(join(cwd, folderOf(n)), { recursive: true });
    writeFileSync(join(cwd, folderOf(n), "a.ts"), "");
  }
  for (let n = 0; n < count; n++) add(n);
  writeFileSync(join(cwd, "decisions.config.json"), '{ "budget": 99999999 }');
  git("init", "-q");
  commit();
  add(count);
  commit();

  const jobs = {
    "bare Node": () => run(process.execPath, "-e", ""),
    check: () => decisions("check"),
    "check --base": () => decisions("check", "--base", "HEAD^", "--head", "HEAD"),
    for: () => decisions("for", "src/part7/a.ts"),
    search: () => decisions("search", words(1, 4)),
    brief: () => decisions("brief", words(1, 4)),
    "retire --dry-run": () => decisions("retire", second, "--reason", "Unused.", "--dry-run"),
  };
  // Round by round, so that a slow moment of the machine falls on every command alike.
  const rounds = Array.from({ length: Number(values.runs) }, () => Object.values(jobs).map((job) => job()));
  const median = (index) => rounds.map((round) => round[index]).sort((a, b) => a - b)[rounds.length >> 1];
  return Object.fromEntries(Object.keys(jobs).map((name, index) => [name, Math.round(median(index))]));
}

const table = {};
for (const name of values.form) {
  if (!Object.hasOwn(FORMS, name)) throw new Error(`--form is one of ${Object.keys(FORMS).join(", ")}.`);
  for (const count of positionals.length > 0 ? positionals : (FORMS[name].sizes ?? [200, 2_000, 20_000])) {
    const folder = mkdtempSync(join(tmpdir(), "decisions-bench-"));
    try {
      table[`${count} records, ${name}`] = measure(FORMS[name], Number(count), folder);
    } finally {
      rmSync(folder, { recursive: true });
    }
  }
}
console.table(table);
