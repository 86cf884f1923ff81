// Builds the commands that a package's `bin` names, as dist/NAME.cjs and the chunks in dist/chunks/.
import { cpSync, readFileSync } from "node:fs";
import { defineConfig } from "tsup";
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

// CommonJS, because it starts faster than ESM and can load a chunk without an await.
export default defineConfig({
  entry: Object.fromEntries(commands.map((name) => [`chunks/${name}`, SOURCES[name] as string])),
  format: "cjs",
  outExtension: () => ({ js: CHUNK_EXTENSION }),
  target: "node20",
  removeNodeProtocol: false,
  minify: !process.env.UNMINIFIED,
  clean: true,
  silent: true,
  esbuildPlugins: [lazyChunks(bundled)],
  esbuildOptions(options) {
    // No string then spans lines, so a hook that trims white space in a vendored copy changes none.
    options.supported = { "template-literal": false };
  },
  async onSuccess() {
    for (const name of commands) writeStarter(name, version);
    writeNotices(bundled, `${CHUNK_FOLDER}/NOTICES`);
    cpSync("../../packages/schema/schemas", "dist/schemas", { recursive: true });
  },
});
