// Builds the commands that a package's `bin` names, as dist/NAME.cjs and the chunks in dist/chunks/, which they share.
import { cpSync, readFileSync } from "node:fs";
import { type Plugin, transform } from "esbuild";
import { defineConfig } from "tsup";
import { directImports } from "./direct-imports.ts";
import { CHUNK_EXTENSION, CHUNK_FOLDER, lazyChunks } from "./lazy-chunks.ts";
import { writeNotices } from "./notices.ts";
import { writeStarter } from "./starter.ts";

const SOURCES: Record<string, string> = {
  decisions: "../cli/src/main.ts",
  "decisions-ci": "../ci/src/main.ts",
  "decisions-mcp": "../mcp/src/main.ts",
};

const { bin, version } = JSON.parse(readFileSync("package.json", "utf8")) as { bin: object; version: string };
const commands = Object.keys(bin);
const bundled = new Set<string>();

const minify = !process.env.UNMINIFIED;
// No string then spans lines, so a hook that trims white space in a vendored copy changes none.
const supported = { "template-literal": false };

/** esbuild splits only ESM into chunks. CommonJS starts faster, and can load a chunk without an await. */
const asCommonJs: Plugin = {
  name: "as-commonjs",
  setup({ onEnd }) {
    const options = { format: "cjs", minify, supported: { ...supported, "dynamic-import": false } } as const;
    onEnd(async ({ outputFiles = [] }) => {
      for (const file of outputFiles) file.contents = Buffer.from((await transform(file.text, options)).code);
    });
  },
};

export default defineConfig({
  entry: Object.fromEntries(commands.map((name) => [`chunks/${name}`, SOURCES[name] as string])),
  format: "esm",
  splitting: true,
  outExtension: () => ({ js: CHUNK_EXTENSION }),
  target: "node20",
  removeNodeProtocol: false,
  minify,
  clean: true,
  silent: true,
  esbuildPlugins: [lazyChunks(bundled), directImports, asCommonJs],
  esbuildOptions(options) {
    options.supported = supported;
    options.chunkNames = "chunks/[name]-[hash]";
  },
  async onSuccess() {
    for (const name of commands) writeStarter(name, version);
    writeNotices(bundled, `${CHUNK_FOLDER}/NOTICES`);
    cpSync("../../packages/schema/schemas", "dist/schemas", { recursive: true });
  },
});
