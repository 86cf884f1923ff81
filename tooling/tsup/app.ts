import { readFileSync } from "node:fs";
import { defineConfig } from "tsup";
import { lazyChunks } from "./lazy-chunks.ts";
import { writeNotices } from "./notices.ts";

const { bin } = JSON.parse(readFileSync("package.json", "utf8")) as { bin: Record<string, string> };
const bundled = new Set<string>();

// CommonJS, because it starts faster than ESM and can load a chunk without an await.
export default defineConfig({
  entry: Object.fromEntries(Object.keys(bin).map((name) => [name, "src/main.ts"])),
  format: "cjs",
  target: "node20",
  removeNodeProtocol: false,
  minify: !process.env.UNMINIFIED,
  clean: true,
  silent: true,
  esbuildPlugins: [lazyChunks(bundled)],
  onSuccess: async () => writeNotices(bundled, "dist/THIRD-PARTY-NOTICES.txt"),
});
