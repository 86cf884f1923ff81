// Turns browser/ into string constants, which come through any later bundler unchanged, and so match their hashes.
import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

function asset(name, entry) {
  const { outputFiles } = buildSync({
    entryPoints: [fileURLToPath(new URL(`../browser/${entry}`, import.meta.url))],
    // From source, so that the packages build in any order.
    tsconfig: fileURLToPath(new URL("../../../tsconfig.base.json", import.meta.url)),
    bundle: true,
    minify: true,
    write: false,
    target: ["chrome123", "firefox120", "safari17.5"],
  });
  const text = outputFiles[0].text.trim();
  const hash = `sha256-${createHash("sha256").update(text).digest("base64")}`;
  return `export const ${name} = ${JSON.stringify({ text, hash })};\n`;
}

const folder = new URL("../src/generated/", import.meta.url);
mkdirSync(folder, { recursive: true });
writeFileSync(new URL("assets.ts", folder), asset("SCRIPT", "main.ts") + asset("STYLE", "styles/index.css"));
