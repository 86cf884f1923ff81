import * as markdown from "@decisions/markdown";
import { type Log, link, parse } from "@decisions/parser";
import { exampleRecord } from "@decisions/parser/internal";
import { type Config, DEFAULTS, type Rule } from "@decisions/schema";
import { isCatalog, renderCatalog } from "./render.ts";

export interface CatalogInput {
  log: Log;
  config: Config;
  /** Where the catalog is kept, and what stands there. Undefined where none is kept. */
  catalog?: { file: string; text: string | null } | undefined;
}

const LOG = {
  file: "docs/decisions.md",
  text: exampleRecord("db.engine", { title: "MongoDB", rule: "Store orders in MongoDB." }),
};

export const staleCatalog: Rule<CatalogInput> = {
  id: "stale-catalog",
  check: "catalog",
  level: "error",
  summary:
    'The catalog is missing or differs from the records, line ends aside. With `"refreshCatalog": false` it is a warning.',
  get example() {
    return {
      given: { [LOG.file]: LOG.text },
      failing: { [DEFAULTS.catalog]: renderCatalog(link([])) },
      passing: { [DEFAULTS.catalog]: renderCatalog(link([parse(LOG.text, LOG)])) },
    };
  },
  *run({ log, config, catalog }) {
    if (!catalog) return;
    const { file, text } = catalog;
    const stale = {
      file,
      line: 1,
      mild: config.refreshCatalog === false,
      remedy: "Run `decisions catalog`, and commit the result.",
    };
    if (text === null) return yield { ...stale, message: "The catalog is missing." };
    if (!isCatalog(text)) {
      const remedy =
        'Set "catalog" in decisions.config.json to another file, such as "docs/decisions/CATALOG.md", or to false.';
      return yield {
        ...stale,
        message: "The catalog would go here, but this file is not generated and is never overwritten.",
        remedy,
      };
    }
    const [have, want] = [markdown.normalize(text), renderCatalog(log, file)];
    if (have === want) return;
    const wanted = want.split("\n");
    const line = have.split("\n").findIndex((each, index) => each !== wanted[index]) + 1;
    yield { ...stale, line: Math.max(line, 1), message: "The catalog does not match the records." };
  },
};
