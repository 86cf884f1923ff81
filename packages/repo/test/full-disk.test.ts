import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, rmdirSync, rmSync, statfsSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { BINS, file, LOG, record, Sandbox } from "@decisions/tooling/testing";
import { expect, onTestFinished, test } from "vitest";
import { contents, copyOf } from "./cut-short.ts";

const RETIRE = ["retire", "k.n1", "--reason", "Gone."];
const KIB = 1024;

/** A log of 100 records, and a judge of how a `retire` on a copy of it ended. */
function retiring() {
  const start = new Sandbox({ [LOG]: file(...Array.from({ length: 100 }, (_, n) => record(`k.n${n}`))) });
  start.cli("catalog");
  const whole = copyOf(start.commit());
  whole.cli(...RETIRE);
  const outcomeOf = (repo, { status, stdout, stderr }) => {
    expect(contents(repo), stderr).toEqual(contents(status === 0 ? whole : start));
    expect(repo.text(".git/decisions.journal")).toBeNull();
    if (status === 0) expect(stdout).toContain(`changed ${LOG}`);
    else expect([status, stderr]).toEqual([2, expect.stringMatching(/(no space left|too large).*nothing was changed/)]);
    return status === 0 ? "landed" : (/, at (?:\/.*\.)?(\S+)\)/.exec(stderr)?.[1] ?? "lock");
  };
  return { start, outcomeOf };
}

/** A small file system that lives for one test. Undefined where this user may not mount one. */
function smallDisk() {
  const folder = mkdtempSync(join(tmpdir(), "decisions-disk-"));
  const { status } = spawnSync("mount", ["-t", "tmpfs", "-o", "size=2m,nr_inodes=200", "tmpfs", folder]);
  onTestFinished(() => {
    if (status === 0) spawnSync("umount", [folder]);
    rmdirSync(folder);
  });
  return status === 0 ? folder : undefined;
}

test("on a file system that is really full, a write lands whole or changes nothing, and says which", ({ skip }) => {
  const disk = smallDisk();
  if (!disk) skip("Mounting a tmpfs takes root on Linux.");
  const { start, outcomeOf } = retiring();
  const repo = Object.assign(new Sandbox({}, { git: false }), { dir: join(disk, "repo") });
  const fillers = {
    bytes(level) {
      const { bavail, bsize } = statfsSync(disk);
      writeFileSync(join(disk, "ballast"), Buffer.alloc(bavail * bsize - level * 4 * KIB));
    },
    inodes(level) {
      for (let left = statfsSync(disk).ffree; left > level; left--) writeFileSync(join(repo.dir, `.git/${left}`), "");
    },
  };
  for (const fill of Object.values(fillers)) {
    const outcomes = new Set();
    for (let level = 0; !outcomes.has("landed"); level++) {
      for (const name of ["repo", "ballast"]) rmSync(join(disk, name), { recursive: true, force: true });
      cpSync(start.dir, repo.dir, { recursive: true });
      fill(level);
      outcomes.add(outcomeOf(repo, repo.cli(...RETIRE)));
    }
    expect([...outcomes]).toEqual(expect.arrayContaining(["journal", LOG, "docs/decisions/README.md"]));
  }
});

test.each([
  ["", ""],
  [", with its signal ignored", 'trap "" XFSZ;'],
])("under ulimit -f%s, a write lands whole or changes nothing, and says which", (_, trap) => {
  const { start, outcomeOf } = retiring();
  const outcomes = [0, 1, 16, 48, 1024].map((limit) => {
    const repo = copyOf(start);
    const script = `${trap} ulimit -f ${limit}; exec "$@"`;
    return outcomeOf(repo, repo.exec("bash", ["-c", script, "-", process.execPath, BINS.cli, ...RETIRE]));
  });
  expect([outcomes[0], outcomes.at(-1)]).toEqual(["journal", "landed"]);
});
