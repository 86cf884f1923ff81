// Turns browser/ into string constants, which come through any later bundler unchanged, and so match their hashes.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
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
  return constant(name, outputFiles[0].text.trim());
}

/** Mermaid's own build for one script tag, with its licence, and with nothing that would end that tag. */
function mermaid() {
  const read = (file) => readFileSync(new URL(`../node_modules/@mermaid-js/tiny/${file}`, import.meta.url), "utf8");
  const text = `/* Mermaid\n${read("LICENSE")}${read("THIRD_PARTY_NOTICES")}*/${read("dist/mermaid.tiny.js")}`;
  return constant("MERMAID", text.replace(/<(?=\/script|!--)/gi, "\\x3C").replace(/\r\n?/g, "\n"));
}

function constant(name, text) {
  const hash = `sha256-${createHash("sha256").update(text).digest("base64")}`;
  return `export const ${name} = ${JSON.stringify({ text, hash })};\n`;
}

const folder = new URL("../src/generated/", import.meta.url);
mkdirSync(folder, { recursive: true });
writeFileSync(new URL("assets.ts", folder), asset("SCRIPT", "main.ts") + asset("STYLE", "styles/index.css"));

writeFileSync(new URL("mermaid.ts", folder), mermaid());
