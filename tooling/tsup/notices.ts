import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** A bundle holds our code and other people's, whose licences ask that their text goes with it. */
export function writeNotices(bundled: ReadonlySet<string>, outFile: string): void {
  const folders = [...bundled].flatMap((path) => /^.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/.exec(path)?.[0] ?? []);
  const notices = [...new Set(folders)].map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const file = readdirSync(folder).find((each) => /^licen[sc]e/i.test(each));
    return `${name} ${version} (${license})\n\n${file ? readFileSync(join(folder, file), "utf8").trim() : ""}\n`;
  });
  const own = readFileSync("../../LICENSE", "utf8");
  writeFileSync(outFile, [own, ...notices.sort()].join(`\n${"-".repeat(80)}\n\n`));
}
