// esbuild loads a chunk wherever its files can be reached by imports, and through a package's index all of them can.
// So an import from an index is rewritten to import each name from the file that defines it.
import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { Plugin } from "esbuild";

const NAMED_IMPORT = /^import \{([^}]*)\} from "(@decisions\/[^"]+)";/gm;
const RE_EXPORT = /^export (?:\{([^}]*)\}|\*) from "(\.[^"]+)";/gm;

interface Origin {
  file: string;
  name: string;
}

/** Of `a, b as c, type D`: `a` as `a`, and `b` as `c`. */
function bindingsIn(list: string): { name: string; alias: string }[] {
  const values = list
    .split(",")
    .map((binding) => binding.trim())
    .filter((binding) => binding !== "" && !binding.startsWith("type "));
  return values.map((binding) => {
    const [name = "", alias = name] = binding.split(" as ");
    return { name, alias };
  });
}

/** Where each name that an index passes on comes from. */
function originsIn(index: string): [string, Origin][] {
  return [...readFileSync(index, "utf8").matchAll(RE_EXPORT)].flatMap(([, list, path = ""]) => {
    const file = resolve(dirname(index), path);
    if (list === undefined) return originsIn(file);
    return bindingsIn(list).map(({ name, alias }): [string, Origin] => [alias, { file, name }]);
  });
}

export const directImports: Plugin = {
  name: "direct-imports",
  setup(build) {
    build.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      let contents = readFileSync(path, "utf8");
      for (const [statement, list = "", specifier = ""] of [...contents.matchAll(NAMED_IMPORT)]) {
        const index = await build.resolve(specifier, { kind: "import-statement", resolveDir: dirname(path) });
        const origins = new Map(originsIn(index.path));
        const imports = bindingsIn(list).map(({ name, alias }) => {
          const origin = origins.get(name) ?? { file: index.path, name };
          return `import { ${origin.name} as ${alias} } from ${JSON.stringify(origin.file)};`;
        });
        contents = contents.replace(statement, () => imports.join(" "));
      }
      return { contents, loader: "ts" };
    });
  },
};
