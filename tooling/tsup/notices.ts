import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const COPYRIGHT = /^ *Copyright (?:\(c\)|©|\d).*/gim;

/** A bundle holds our code and other people's, whose licences ask that their text goes with it. */
export function writeNotices(bundled: ReadonlySet<string>, outFile: string): void {
  const folders = [...bundled].flatMap((path) => /^.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/.exec(path)?.[0] ?? []);
  // Many have the same terms, which are given once, under all the copyrights that they go with.
  const holders = new Map<string, string[]>();
  for (const folder of [...new Set(folders)].sort()) {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const file = readdirSync(folder).find((each) => /^licen[sc]e/i.test(each));
    const text = file ? readFileSync(join(folder, file), "utf8") : "";
    const terms = text.replace(COPYRIGHT, "").trim().replace(/\s+/g, " ");
    const holder = [
      `${name} ${version} (${license})`,
      ...(text.match(COPYRIGHT) ?? []).map((line) => line.trim()),
    ].join("\n");
    holders.set(terms, [...(holders.get(terms) ?? []), holder]);
  }
  const notices = [...holders].map(([terms, some]) => `${some.join("\n\n")}\n\n${terms}\n`);
  const own = readFileSync("../../LICENSE", "utf8");
  writeFileSync(outFile, [own, ...notices].join(`\n${"-".repeat(80)}\n\n`));
}
