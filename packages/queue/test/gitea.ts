import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { chown, mkdtemp, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { OWNER, REPO, seed } from "./gitea-seed.ts";

export { EXPECTED_TOP } from "./gitea-seed.ts";

const NOBODY = 65534;

export const giteaBinary = process.env.GITEA_BIN
  ? resolve(process.env.GITEA_BIN)
  : (process.env.PATH ?? "")
      .split(delimiter)
      .map((folder) => resolve(folder, "gitea"))
      .find((file) => existsSync(file));

/** Starts a seeded Gitea on loopback. The repository is private, and `stop` may be called twice. */
export async function startGitea(): Promise<{ url: string; token: string; repo: string; stop(): Promise<void> }> {
  if (!giteaBinary) throw new Error("No Gitea to start: set GITEA_BIN, or put gitea on PATH.");
  const folder = await mkdtemp(join(tmpdir(), "decisions-gitea-"));
  let endServer = async () => {};
  const stop = async () => {
    await endServer();
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  };

  try {
    const port = await freePort();
    const url = `http://127.0.0.1:${port}`;
    const config = join(folder, "app.ini");
    await writeFile(config, settings(folder, port));
    // Gitea refuses to run as root.
    const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
    if (user) await Promise.all([folder, config].map((path) => chown(path, NOBODY, NOBODY)));
    const options = { ...user, cwd: folder, env: { PATH: process.env.PATH, HOME: folder, GITEA_WORK_DIR: folder } };
    const run = (...args) => promisify(execFile)(giteaBinary, [...args, "--config", config], options);

    await run("migrate");
    const account = ["--username", OWNER, "--email", `${OWNER}@example.com`, "--random-password"];
    const created = await run("admin", "user", "create", ...account, "--must-change-password=false", "--admin");
    const issued = await run("admin", "user", "generate-access-token", "--username", OWNER, "--scopes", "all", "--raw");
    const token = /\b[\da-f]{40}\b/.exec(issued.stdout)?.[0];
    if (!token) throw new Error(`Gitea gave no token:\n${created.stderr}${issued.stdout}${issued.stderr}`);

    const server = spawn(giteaBinary, ["web", "--config", config], options);
    const exited = once(server, "exit");
    const kill = () => server.kill("SIGKILL");
    process.once("exit", kill);
    endServer = async () => {
      process.off("exit", kill);
      kill();
      await exited;
    };
    await untilServing(server, url);
    await seed(url, token);
    return { url, token, repo: REPO, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

async function untilServing(server, url) {
  let log = "";
  for (const stream of [server.stdout, server.stderr]) stream.on("data", (text) => (log += text));
  for (let tries = 0; tries < 1200 && server.exitCode === null; tries++) {
    const response = await fetch(`${url}/api/v1/version`).catch(() => undefined);
    if (response?.ok) return;
    await sleep(50);
  }
  throw new Error(`Gitea did not start:\n${log}`);
}

function settings(folder, port) {
  return `
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = http://127.0.0.1:${port}/
OFFLINE_MODE = true
DISABLE_SSH = true
[database]
DB_TYPE = sqlite3
PATH = ${join(folder, "gitea.db")}
SQLITE_JOURNAL_MODE = MEMORY
SQLITE_TIMEOUT = 20000
[security]
INSTALL_LOCK = true
[indexer]
ISSUE_INDEXER_TYPE = db
[queue]
TYPE = channel
[actions]
ENABLED = false
[cron.update_checker]
ENABLED = false
[log]
LEVEL = Error
`;
}
