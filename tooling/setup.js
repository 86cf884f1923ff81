// Installs the locked dependencies and builds, on a machine that has only Node.
// With --commands it builds the three commands alone, which is all that the tarball and `npm install git+…` need.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { undoGlobalLink } from "./global-link.js";

const root = fileURLToPath(new URL("..", import.meta.url));
const { name, packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const filter = process.argv.includes("--commands") ? "--filter=@decisions/cli" : "";

// npm hands the options of its own command line down to this script, and the `npx` below would obey them: `--global`
// and `--omit=dev` starve the build, and `npm exec --package URL` would install this package again, without end.
const CALLERS_OPTIONS = /^npm_config_(call|dry_run|global|location|omit|package|prefix|production|workspaces?)$/i;
const env = Object.fromEntries(Object.entries(process.env).filter(([key]) => !CALLERS_OPTIONS.test(key)));
Object.assign(env, { TURBO_TELEMETRY_DISABLED: "1", CI: "true" });
env.PATH = [join(root, "node_modules/.bin"), process.env.PATH].join(delimiter);

function run(command) {
  // Progress goes to stderr, so that `npm pack --json` stays parseable.
  const { status } = spawnSync(command, { cwd: root, env, shell: true, stdio: [0, 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

undoGlobalLink(root, name);
// Without --ignore-scripts, pnpm would run `prepare`, which is this script.
run(`npx -y ${packageManager} install --frozen-lockfile --ignore-scripts --prod=false --loglevel=error`);
run(`turbo run build --output-logs=errors-only --concurrency=3 ${filter}`);
