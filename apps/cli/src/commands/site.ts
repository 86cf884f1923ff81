import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { review } from "@decisions/engine";
import { openLogs, picturesOf } from "@decisions/engine/internal";
import { isFileAt, saveArtifact } from "@decisions/repo/internal";
import { writtenAsText } from "@decisions/reporters";
import { Refusal, SCHEMA_VERSION, type Written } from "@decisions/schema";
import type { Command } from "commander";
import { atOption } from "../options.ts";
import { showProgress } from "../output.ts";
import { Session } from "../session.ts";
import { renderPage } from "../site.lazy.ts";

export function site(program: Command): void {
  program
    .command("site")
    .description("write one self-contained HTML page to browse and search")
    .option("--out <file>", "the .html file to write", "decisions.html")
    .option("--title <text>", "the page's name (default: from the folder)")
    .option("--root-url <url>", "where links to files start, such as https://host/owner/name/blob/main")
    .option("--no-review", "leave out what `review` finds, which takes some seconds in a large repository")
    .addOption(atOption())
    .action(
      (options: { out: string; title?: string; rootUrl?: string; at?: string; review: boolean }, command: Command) => {
        const session = new Session(command);
        const { repository } = session.project;
        // So that a slip cannot put the page in place of a log.
        if (!/\.html?$/i.test(options.out))
          throw new Refusal(`--out takes a file that ends in .html, and not ${options.out}.`);
        const out = resolve(repository.cwd, options.out);
        const file = repository.fromCwd(out);
        const { log, snapshot } = openLogs(session.project, { at: options.at });
        const parts = renderPage(log, {
          title: options.title ?? `Decisions of ${basename(repository.root)}`,
          rootUrl:
            options.rootUrl ?? relative(dirname(out), repository.root).split(sep).map(encodeURIComponent).join("/"),
          review: options.review ? review(session.project, options) : undefined,
          readPicture: picturesOf(session.project, snapshot.tree, options.at),
          // This code runs from dist/chunks/, and a vendored copy lacks that chunk.
          lacksRenderers: !isFileAt(join(__dirname, "renderers.chunk")),
          onProgress: (done, total) => showProgress("Rendering records", done, total),
        });
        const action = saveArtifact(repository, file, parts);
        const written: Written = {
          schemaVersion: SCHEMA_VERSION,
          dryRun: false,
          changes: [{ file, action }],
          notes: [],
          records: [],
        };
        session.show(written, (style) => writtenAsText(written, style));
      },
    );
}
