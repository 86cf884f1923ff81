// Reads the logs that a config imports, and those that they import in turn.
import { posix } from "node:path";
import type { Tree } from "@decisions/repo";
import { attempt, type Config, Refusal } from "@decisions/schema";
import { foldersAbove, isInside, seenFromFolder } from "@decisions/schema/internal";
import type { Project } from "../project.ts";
import type { Snapshot } from "../snapshot.ts";
import { aboutLog, type Neighbour } from "./neighbour.ts";

/** A log that names imports. */
export interface Importer {
  /** Undefined for ours. */
  name: string | undefined;
  folder: string;
  governs: string;
  imports: Config["imports"];
}

/** A package manager may install a package in any folder above the one that depends on it. */
function placesOf({ repository }: Project, importer: Importer, path: string): string[] {
  const real = path.startsWith("node_modules/") ? repository.workingTree().resolve(importer.folder) : undefined;
  if (typeof real !== "string") return [posix.join(importer.folder, path)];
  const starts = [real || ".", ...foldersAbove(real || ".")];
  return starts.map((start) => seenFromFolder(repository.prefix, posix.join(start, path)));
}

/** Git holds no installed package, so whichever commit is judged, that is read from the disk. */
function filesOf({ repository }: Project, tree: Tree, folder: string): Tree | undefined {
  const held = tree.imported(folder);
  if (held || !repository.isGit || tree.kind(folder) || repository.index().kind(folder)) return held;
  return repository.workingTree().imported(folder);
}

function read(project: Project, tree: Tree, importer: Importer, [ownName, path]: [string, string]): Neighbour {
  const name = importer.name === undefined ? ownName : `${importer.name}:${ownName}`;
  const known = { names: [name] as [string], governs: importer.governs, isImport: true };
  for (const folder of placesOf(project, importer, path)) {
    const snapshot = attempt(() => {
      const files = filesOf(project, tree, folder);
      return files && project.rootedAt(folder).load(files);
    });
    if (snapshot instanceof Refusal)
      return { ...known, folder, snapshot: undefined, gaps: [aboutLog(folder, snapshot.message)] };
    if (!snapshot) continue;
    const onlyImports = snapshot.isMissing && snapshot.config.imports !== undefined;
    if (snapshot.isMissing && !onlyImports) break;
    return { ...known, folder, snapshot, gaps: onlyImports ? [] : snapshot.gaps.map((gap) => aboutLog(folder, gap)) };
  }
  const folder = posix.join(importer.folder, path);
  const gap = `The import ${name} is missing: ${folder} holds no log in ${tree.label}. Fetch it with \`git submodule update --init --recursive\`, or install the package, or correct "imports".`;
  return { ...known, folder, snapshot: undefined, gaps: [gap] };
}

const depthOf = (folder: string): number => foldersAbove(folder).length;

/** Two copies of one log, as where two imports each hold a third. */
function isSameLog(one: Pick<Snapshot, "config" | "log">, other: Pick<Snapshot, "config" | "log">): boolean {
  const [files, others] = [one.log.files, other.log.files];
  return (
    JSON.stringify(one.config) === JSON.stringify(other.config) &&
    files.length === others.length &&
    files.every(({ file, source }, index) => file === others[index]?.file && source === others[index].source)
  );
}

/** Each log is given once, under the shortest name that reaches it, so a loop ends. `home` is the importer's own. */
export function importsOf(project: Project, tree: Tree, first: Importer, home: Snapshot): Neighbour[] {
  const found: Neighbour[] = [];
  const importers = [first];
  for (const importer of importers) {
    for (const entry of Object.entries(importer.imports ?? {})) {
      const next = read(project, tree, importer, entry);
      const { snapshot, names, folder, governs } = next;
      if (snapshot && isSameLog(snapshot, home)) continue;
      const twin = snapshot && found.find((each) => each.snapshot && isSameLog(each.snapshot, snapshot));
      if (twin) twin.names.push(names[0]);
      else found.push(next);
      if (snapshot && !twin) importers.push({ name: names[0], folder, governs, imports: snapshot.config.imports });
    }
  }
  return found;
}

/** Where a package and a log above it import the same rules, the wider import stands for both. */
export function withoutRepeats({ repository }: Project, neighbours: readonly Neighbour[]): Neighbour[] {
  const fromTop = ({ governs }: Neighbour): string => posix.join(repository.prefix, governs);
  const widestFirst = neighbours
    .filter(({ isImport }) => isImport)
    .sort((a, b) => depthOf(fromTop(a)) - depthOf(fromTop(b)));
  const kept: Neighbour[] = [];
  for (const each of widestFirst) {
    const { snapshot } = each;
    const covers = (wider: Neighbour): boolean => isInside(fromTop(each), fromTop(wider));
    const twin =
      snapshot && kept.find((wider) => covers(wider) && wider.snapshot && isSameLog(wider.snapshot, snapshot));
    if (twin) twin.names.push(...each.names);
    else kept.push(each);
  }
  return neighbours.filter((each) => !each.isImport || kept.includes(each));
}
