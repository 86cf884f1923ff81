// Run in an app's folder, after its bundle is built. Compiling the bundle is a third of a short run, so this stores
// V8's bytecode beside each chunk, and puts a loader in the place of the entry.
import { chmodSync, copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";

const [entry] = Object.values(JSON.parse(readFileSync("package.json", "utf8")).bin);
writeFileSync("dist/main.chunk.cjs", readFileSync(entry, "utf8").replace(/^#!.*/, ""));
copyFileSync(new URL("loader.cjs", import.meta.url), entry);
chmodSync(entry, 0o755);

for (const chunk of readdirSync("dist").filter((name) => name.endsWith(".chunk.cjs"))) {
  const source = `(function (module, require, __filename) {${readFileSync(`dist/${chunk}`, "utf8")}\n})`;
  writeFileSync(`dist/${chunk}`, source);
  // Every function is compiled now. V8 accepts bytecode only under the flags that it was saved with.
  setFlagsFromString("--no-lazy");
  const script = new Script(source, { filename: chunk });
  setFlagsFromString("--lazy");
  writeFileSync(`dist/${chunk}.${process.platform}-${process.arch}.bin`, script.createCachedData());
}
