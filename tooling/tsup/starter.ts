import { writeFileSync } from "node:fs";
import { CHUNK_EXTENSION } from "./lazy-chunks.ts";

/**
 * The file that a command starts from. Node's compile cache serves only what is loaded after it is turned on.
 * `init --vendor` copies this into other people's repositories, so it asks their formatters to leave it alone.
 */
export function writeStarter(command: string, version: string): void {
  const text = `#!/usr/bin/env node
/* eslint-disable */
// deno-fmt-ignore-file
// ${command} ${version}, generated. In a repository, \`decisions init --vendor\` replaces it.
// biome-ignore format: generated
// prettier-ignore
try {
  if (Number.parseInt(process.versions.node, 10) < 20) throw new Error(\`it needs Node 20.19 or later, not \${process.version}\`);
  const { enableCompileCache } = require("node:module");
  if (enableCompileCache) enableCompileCache();
  require("./chunks/${command}${CHUNK_EXTENSION}");
} catch (error) {
  process.stderr.write(\`${command} cannot start, so nothing was checked: \${error.message}\\n\`);
  process.exitCode = 2;
}
`;
  writeFileSync(`dist/${command}.cjs`, text, { mode: 0o755 });
}
