// Tells whether a folder of ADRs is in a format that can be written, and how it numbers them.
import { posix } from "node:path";
import type { Decision } from "@decisions/parser";
import { groupBy } from "@decisions/parser/internal";
import { Refusal } from "@decisions/schema";
import type { NewRecord } from "../new-record.ts";
import type { State } from "../plan.ts";

/** MADR 2 has its status in a bullet, and MADR 3 and 4 in front matter. */
export type AdrStyle = "adr-tools" | "madr-bullets" | "madr-front-matter";

export interface AdrFolder {
  path: string;
  style: AdrStyle;
  /** The next number, padded as the folder's names are. */
  next: string;
}

const NUMBER = /^\d{1,6}(?=-)/;

function styleOf({ file, title, ownId, document }: Decision): AdrStyle | undefined {
  if (ownId === null || !NUMBER.test(posix.basename(file))) return undefined;
  const has = (pattern: RegExp): boolean => pattern.test(document.text);
  if (has(/^## Decision Outcome\s*$/im)) return has(/^[*-] Status:/im) ? "madr-bullets" : "madr-front-matter";
  return /^\d+\.\s/.test(title) && has(/^## Status\s*$/im) ? "adr-tools" : undefined;
}

function folderAt({ log, files }: State, path: string): AdrFolder | undefined {
  const styles = log.records.filter(({ shape, file }) => shape === "adr" && posix.dirname(file) === path).map(styleOf);
  const known = styles.filter((style) => style !== undefined);
  const style = known.at(-1);
  if (!style || known.length * 2 < styles.length) return undefined;
  const numbers = files
    .children(path)
    .flatMap((name) => (/^(?:19|20)\d\d-\d\d/.test(name) ? [] : (NUMBER.exec(name)?.[0] ?? [])));
  const last = numbers.reduce((most, each) => (Number(each) > Number(most) ? each : most));
  return { path, style, next: String(Number(last) + 1).padStart(last.length, "0") };
}

const readOnly = (path: string): Refusal =>
  new Refusal(
    `The ADRs in ${path} are in neither the adr-tools nor the MADR format, so they are read-only. Edit them by hand.`,
  );

/** The one folder that some ADRs stand in. Throws where it is read-only. */
export function adrFolderOf(state: State, records: readonly Decision[]): AdrFolder {
  const [path, other] = new Set(records.map(({ shape, file }) => (shape === "adr" ? posix.dirname(file) : undefined)));
  if (!path || other !== undefined || records.some(({ shape }) => shape !== "adr")) {
    throw new Refusal("An ADR can be replaced only together with others of its own folder.");
  }
  const folder = folderAt(state, path);
  if (!folder) throw readOnly(path);
  return folder;
}

/** The folder that a new record goes to, or undefined where it is to be a keyed one. */
export function adrFolderFor(state: State, { key, file }: NewRecord): AdrFolder | undefined {
  const { log, config } = state;
  const adrs = groupBy(log.records, (record) => (record.shape === "adr" ? posix.dirname(record.file) : null));
  const paths = file === undefined ? [...adrs.keys()] : [file].filter((path) => adrs.has(path));
  const isAllAdrs = !config.newRecords && log.records.every(({ shape }) => shape === "adr" || shape === "ledger");
  if (paths.length === 0 || (key !== undefined && !isAllAdrs)) return undefined;
  const folders = paths.flatMap((path) => folderAt(state, path) ?? []);
  if (folders.length > 1) throw new Refusal(`There are ADRs in ${paths.join(" and ")}. Choose a folder with --file.`);
  if (folders.length === 0 && key === undefined) throw readOnly(paths.join(" and "));
  return folders[0];
}
