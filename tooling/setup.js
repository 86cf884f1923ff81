// Installs the locked dependencies and builds, on a machine that has only Node.
// With --apps it builds the commands alone, which is all that `npm install git+…` needs.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const appsOnly = process.argv.includes("--apps");

const env = { ...process.env, TURBO_TELEMETRY_DISABLED: "1", CI: "true" };
env.PATH = [join(root, "node_modules/.bin"), process.env.PATH].join(delimiter);
// `npm install -g` and `--omit=dev` pass their settings down, and would starve the build.
for (const name of Object.keys(env)) {
  if (/^npm_config_(global|location|omit|production|prefix)$/i.test(name)) delete env[name];
}

function run(command) {
  // Progress goes to stderr, so that `npm pack --json` stays parseable.
  const { status } = spawnSync(command, { cwd: root, env, shell: true, stdio: [0, 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

// pnpm runs `prepare` during the install below.
if (!(appsOnly && process.env.npm_config_user_agent?.startsWith("pnpm"))) {
  run(`npx -y ${packageManager} install --frozen-lockfile --prod=false --loglevel=error`);
  run(`turbo run build --output-logs=errors-only --concurrency=3 ${appsOnly ? '--filter="./apps/*"' : ""}`);
}
