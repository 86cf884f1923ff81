// Hooks run a command on every commit, and most runs need no syntax tree, no YAML and no git. So each `*.lazy.ts`
// module, which exports only functions, becomes a file of its own that is loaded when one of them is first called.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { build, type Plugin } from "esbuild";

/** `bundled` collects the source files of the bundle and all its chunks. */
export function lazyChunks(bundled: Set<string>): Plugin {
  const plugin = (entry?: string): Plugin => ({
    name: "lazy-chunks",
    setup({ onLoad, onResolve, initialOptions }) {
      onResolve({ filter: /^\.\/[\w-]+\.chunk\.cjs$/ }, ({ path }) => ({ path, external: true }));
      onLoad({ filter: /./ }, async ({ path }) => {
        const isNew = !bundled.has(path);
        bundled.add(path);
        if (!path.endsWith(".lazy.ts") || path === entry) return undefined;
        const chunk = `${basename(path, ".lazy.ts")}.chunk.cjs`;
        const { minify, target } = initialOptions;
        const options = { bundle: true, platform: "node", format: "cjs", minify, target } as const;
        if (isNew) await build({ ...options, entryPoints: [path], outfile: `dist/${chunk}`, plugins: [plugin(path)] });
        const names = readFileSync(path, "utf8").matchAll(/^export (?:const|(?:async )?function) (\w+)/gm);
        const stubs = [...names].map(
          ([, name]) => `export const ${name} = (...args) => (chunk ??= require("./${chunk}")).${name}(...args);`,
        );
        return { contents: ["let chunk;", ...stubs].join("\n") };
      });
    },
  });
  return plugin();
}
