// What the past deleted: files and folders, and the dependencies of manifests.

import { markupOf } from "@decisions/markdown";
import { addTo, isInside, posix } from "@decisions/schema/internal";
import { difference } from "es-toolkit/array";
import { isCode, isTest } from "../code-files.ts";
import type { Past, PastStep } from "../past.ts";
import { NameFinder } from "./name-finder.ts";
import type { Name } from "./names.ts";
import { keyOf } from "./names.ts";

export interface Loss {
  step: PastStep;
  /** A deleted file or folder, or the file that had the name in its text. */
  path: string;
  how: "file" | "folder" | "manifest" | "text";
}

export const MANIFEST =
  /(?:^|\/)(?:package\.json|composer\.json|Gemfile|\w*requirements[\w-]*\.txt|pyproject\.toml|Pipfile|Cargo\.toml|go\.mod|pom\.xml|build\.gradle(?:\.kts)?|libs\.versions\.toml|mix\.exs|pubspec\.yaml|[^/]+\.(?:csproj|gemspec))$/;
/** A name before its version, as most manifests have it, and the forms of Bundler, Maven, Gradle, NuGet and pip. */
const DEPENDENCY = [
  /^\s*(?:require )?"?([@\w][\w@./-]*)"?(?:\[\w+\])?\s*(?:[:=<>~]=?\s*"?|v)(?:[~^<>=*]|(?<== )\{|\d+\.|workspace:|catalog:|npm:|latest)/,
  /^\s*(?:gem|\S*dependency) ?\(?['"]([\w-]+)/,
  /<artifactId>([\w.-]+)/,
  /['"][\w.-]+:([\w.-]+)[:'"]/,
  /<PackageReference Include="([\w.-]+)/,
  /^([\w.-]+)$/,
];

/** However long the past is. The newest are read. */
const MOST_TEXTS_READ = 6_000;

/** A dependency goes by its whole name, and by its last part: `github.com/spf13/cobra`. */
const dependenciesIn = (lines: readonly string[]): Set<string> =>
  new Set(
    lines
      .flatMap((line) => DEPENDENCY.flatMap((form) => form.exec(line)?.[1] ?? []))
      .flatMap((name) => (name.startsWith("@") ? name : [name, posix.basename(name)]))
      .map(keyOf),
  );

export class Losses {
  private readonly past: Past;
  private readonly deleted: (Loss & { text: string })[];
  /** By each ending of a path, and by the key of a name. Newest first. */
  private readonly byName = new Map<string, Loss[]>();

  constructor(past: Past, isOurs: (file: string) => boolean) {
    this.past = past;
    this.deleted = past.steps.flatMap((step) =>
      step.changes.flatMap(({ path, before, after }) =>
        before && !after && isOurs(path) && !isTest(path) ? { step, path, text: before, how: "file" as const } : [],
      ),
    );
    for (const loss of this.deleted) {
      const parts = loss.path.split("/");
      for (let end = 1; end <= parts.length; end++) {
        const each: Loss =
          end === parts.length ? loss : { ...loss, path: parts.slice(0, end).join("/"), how: "folder" };
        const last = parts[end - 1] ?? "";
        for (let start = 0; start < end; start++) addTo(this.byName, `/${parts.slice(start, end).join("/")}`, each);
        if (!markupOf(last)) addTo(this.byName, keyOf(last.replace(/(?<=.)\..*/, "")), each);
      }
    }
    this.addDropped(isOurs);
  }

  private addDropped(isOurs: (file: string) => boolean): void {
    const changes = this.past.steps
      .flatMap((step) =>
        step.changes.flatMap((change) =>
          change.before && MANIFEST.test(change.path) && isOurs(change.path) ? { step, ...change } : [],
        ),
      )
      .slice(0, MOST_TEXTS_READ);
    const texts = this.past.texts(changes.flatMap(({ before, after }) => [before ?? [], after ?? []].flat()));
    for (const { step, path, before = "", after = "" } of changes) {
      const [old = [], now = []] = [before, after].map((name) => texts.get(name)?.split("\n") ?? []);
      const added = dependenciesIn(difference(now, old));
      for (const key of dependenciesIn(difference(old, now)))
        if (!added.has(key)) addTo(this.byName, key, { step, path, how: "manifest" });
    }
  }

  get hasDropped(): boolean {
    return [...this.byName.values()].some((losses) => losses.some(({ how }) => how === "manifest"));
  }

  get isEmpty(): boolean {
    return this.byName.size === 0;
  }

  /** An ordinary word of a title counts only as a dependency: any folder may be called "tooling". */
  of({ text, kind }: Name): Loss[] {
    const losses = this.byName.get(kind === "path" ? `/${text}` : keyOf(text)) ?? [];
    const dropped = kind === "path" ? (this.byName.get(keyOf(text)) ?? []) : losses;
    return kind === "word" || losses.length === 0 ? dropped.filter(({ how }) => how === "manifest") : losses;
  }

  /** The deleted files of code that had each of some words. */
  inTexts(words: readonly string[]): Map<string, Loss[]> {
    const found = new Map<string, Loss[]>();
    const files = words.length > 0 ? this.deleted.filter(({ path }) => isCode(path)).slice(0, MOST_TEXTS_READ) : [];
    const texts = this.past.texts(files.map(({ text }) => text));
    const finder = new NameFinder(words);
    for (const loss of files)
      for (const word of finder.namesIn(texts.get(loss.text) ?? "", loss.path))
        addTo(found, word, { ...loss, how: "text" });
    return found;
  }

  /** The files that a loss of a folder took. */
  filesOf({ step, path }: Loss): string[] {
    return this.deleted.flatMap((each) => (each.step === step && isInside(each.path, path) ? each.path : []));
  }
}
