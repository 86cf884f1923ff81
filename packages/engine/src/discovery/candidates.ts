// Groups documents into places that may be logs, by their paths alone.
import { posix } from "node:path";
import { groupBy } from "@decisions/parser/internal";
import type { Source } from "@decisions/schema";
import { baseNameOf, isAdrName, isFrontPage, seriesPrefixOf } from "./names.ts";

export interface Candidate {
  source: Source;
  /** The documents that would give its records, in order. */
  files: string[];
}

/** A document's place among its like. A folder with a README stands there as a file would. */
function unitOf(file: string): { parent: string; name: string } {
  const path = isFrontPage(file) && file.includes("/") ? posix.dirname(file) : file;
  return { parent: posix.dirname(path), name: posix.basename(path) };
}

const isFrontPageOf = (folder: string, file: string): boolean => posix.dirname(file) === folder && isFrontPage(file);

export class Candidates {
  private readonly documents: readonly string[];
  /** The documents at any depth under each folder but the root. */
  private readonly under = new Map<string, string[]>();

  constructor(documents: readonly string[]) {
    this.documents = documents;
    for (const file of documents) {
      for (let folder = posix.dirname(file); folder !== "."; folder = posix.dirname(folder)) {
        const files = this.under.get(folder) ?? [];
        this.under.set(folder, files);
        files.push(file);
      }
    }
  }

  /** Folders whose name passes a test. Where a front page is all that one holds, that page may be the log. */
  foldersNamed(test: (name: string) => boolean): Candidate[] {
    return [...this.under]
      .filter(([folder]) => test(posix.basename(folder)))
      .map(([folder, all]) => {
        const files = all.filter((file) => !isFrontPageOf(folder, file));
        return files.length > 0 ? { source: { path: folder }, files } : this.single(all[0] ?? folder);
      });
  }

  filesNamed(test: (stem: string) => boolean): Candidate[] {
    return this.documents.filter((file) => test(baseNameOf(file))).map((file) => this.single(file));
  }

  /** Files named `adr-NNN` in a folder of any name. */
  adrSeries(): Candidate[] {
    return this.series((name) => {
      if (!isAdrName(name)) return undefined;
      return /^adr/i.test(name) ? "adr*" : "*adr*";
    });
  }

  /** Files that are numbered or dated alike. */
  numberedSeries(): Candidate[] {
    return this.series((name) => seriesPrefixOf(name)?.concat("[0-9]*"));
  }

  /** The pages of each folder, and the front pages of the folders in it. */
  folders(): Candidate[] {
    return this.series((_, file) => {
      if (!isFrontPage(file)) return `*${posix.extname(file)}`;
      return file.includes("/") ? `*/${posix.basename(file)}` : undefined;
    });
  }

  single(file: string): Candidate {
    return { source: { path: file }, files: [file] };
  }

  /** `globOf` gives the pattern of the series that a name belongs to. */
  private series(globOf: (name: string, file: string) => string | undefined): Candidate[] {
    const members = this.documents.flatMap((file) => {
      const { parent, name } = unitOf(file);
      const glob = globOf(name, file);
      return glob === undefined ? [] : { file, parent, glob };
    });
    return [...groupBy(members, ({ parent, glob }) => `${parent}/${glob}`).values()].flatMap((series) => {
      const files = series.map(({ file }) => file);
      return series[0] ? this.narrowed(series[0].parent, series[0].glob, files) : [];
    });
  }

  /** The whole folder where it holds nothing else, so that a record of any name will be read there. */
  private narrowed(folder: string, match: string, files: string[]): Candidate {
    const all = this.under.get(folder);
    // A front page or two may stand beside them.
    const others = all && all.length <= files.length + 2 ? all.filter((file) => !isFrontPageOf(folder, file)) : all;
    return { source: others?.length === files.length ? { path: folder } : { path: folder, match }, files };
  }
}
