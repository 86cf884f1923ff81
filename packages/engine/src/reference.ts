import type { Log } from "@decisions/parser";
import type { Project } from "./project.ts";

/** A reference that is a path is taken from the current folder first, and then from the root. */
export function referenceFromRoot({ repository }: Project, log: Log, reference: string): string {
  const [, path = "", place = ""] = /^(.*?)(:\d+|#[^#]*)?$/s.exec(reference) ?? [];
  const file = repository.fromCwd(path);
  return log.directory.by("file", file).length > 0 ? file + place : reference;
}
