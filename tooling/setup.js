// Installs the locked dependencies and builds, on a machine that has only Node.
// With --apps it builds the commands alone, which is all that `npm install git+…` needs.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

const root = new URL("..", import.meta.url);
const { packageManager } = JSON.parse(readFileSync(new URL("package.json", root), "utf8"));
const appsOnly = process.argv.includes("--apps");

function pnpm(args) {
  const env = { ...process.env, TURBO_TELEMETRY_DISABLED: "1", CI: "true" };
  // `npm install -g` and `--omit=dev` pass their settings down, and would starve the build.
  for (const name of Object.keys(env))
    if (/^npm_config_(global|location|omit|production)$/i.test(name)) delete env[name];
  // Progress goes to stderr, so that `npm pack --json` stays parseable.
  const { status } = spawnSync(`npx -y ${packageManager} ${args}`, { cwd: root, env, shell: true, stdio: [0, 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

// pnpm runs `prepare` during the install below.
if (!(appsOnly && process.env.npm_config_user_agent?.startsWith("pnpm"))) {
  pnpm("install --frozen-lockfile --prod=false --loglevel=error");
  pnpm(`exec turbo run build --output-logs=errors-only --concurrency=3 ${appsOnly ? '--filter="./apps/*"' : ""}`);
}
