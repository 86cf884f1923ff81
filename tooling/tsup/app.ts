import { readFileSync } from "node:fs";
import { defineConfig } from "tsup";

const { bin } = JSON.parse(readFileSync("package.json", "utf8")) as { bin: Record<string, string> };

export default defineConfig({
  entry: Object.fromEntries(Object.keys(bin).map((name) => [name, "src/main.ts"])),
  format: "cjs",
  target: "node20",
  splitting: true,
  minify: true,
  clean: true,
  silent: true,
});
