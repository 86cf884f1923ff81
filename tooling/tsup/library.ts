import { resolve } from "node:path";
import { defineConfig } from "tsup";

export default defineConfig({
  entry: ["src/{index,internal}.ts"],
  format: "esm",
  target: "node20",
  removeNodeProtocol: false,
  // Sibling packages are typed from their source, so libraries build in any order.
  dts: { compilerOptions: { baseUrl: resolve("../..") } },
  clean: true,
  silent: true,
});
