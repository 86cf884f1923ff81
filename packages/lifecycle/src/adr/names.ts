// The number and the file name of a folder's next ADR.

import { fold, linkTexts } from "@decisions/markdown";
import type { Decision } from "@decisions/parser";
import { fileNames, type NamePieces } from "@decisions/parser";
import type { FileReader } from "@decisions/schema";
import { isInside, posix } from "@decisions/schema/internal";
import type { State } from "@decisions/workspace";
import { portablePath } from "../records/portable.ts";
import { commonest } from "./habits.ts";

const LONGEST_SLUG = 60;
const nameOf = ({ file }: Decision): NamePieces => fileNames.piecesOf(fileNames.stemOf(file));

/** From its id and not from its name, in which `s3-buckets` has a number too. */
export function numberOf({ ownId }: Pick<Decision, "ownId">): number | undefined {
  const digits = /(?<!\d[a-f]+\d*|-[a-f]+\d*)\d+$/.exec(ownId ?? "")?.[0];
  return digits === undefined ? undefined : Number(digits);
}

export function newestFirst(adrs: readonly Decision[]): Decision[] {
  const dateOf = (adr: Decision): string => nameOf(adr).date ?? adr.since ?? "";
  const byAge = (one: Decision, other: Decision): number =>
    (numberOf(one) ?? -1) - (numberOf(other) ?? -1) || dateOf(one).localeCompare(dateOf(other), "en");
  return adrs.toSorted(byAge).reverse();
}

const numbersAmong = (names: readonly string[], prefix: string): number[] =>
  names
    .map((name) => fileNames.piecesOf(fileNames.baseOf(name)))
    .flatMap((name) => (name.number && name.prefix === prefix ? Number(name.number) : []));

/** Categories that each start at 1 count for themselves. Folders side by side that do not, such as `accepted/` and
 * `superseded/`, share one count.
 */
function nextNumber(path: string, byFolder: Map<string, Decision[]>, files: FileReader, prefix: string): number {
  const isNear = (other: string): boolean =>
    isInside(other, path) || isInside(path, other) || posix.dirname(other) === posix.dirname(path);
  const numbersIn = (folder: string): number[] => (byFolder.get(folder) ?? []).flatMap((adr) => numberOf(adr) ?? []);
  const others = [...byFolder.keys()].filter((other) => other !== path && isNear(other)).map(numbersIn);
  const startsAtOne = (numbers: number[]): boolean => numbers.includes(1);
  const countsApart = [numbersIn(path), ...others].filter(startsAtOne).length > 1;
  const sharing = others.filter((numbers) => !countsApart || !startsAtOne(numbers));
  // A file that is no record, such as a draft in another markup, has its number all the same.
  const taken = numbersAmong(files.children(path), prefix);
  return [...numbersIn(path), ...sharing.flat(), ...taken].reduce((most, each) => Math.max(most, each), 0) + 1;
}

function slugLike(slugs: readonly string[], title: string): string {
  const separator = commonest(slugs.flatMap((slug) => /[-_ ]/.exec(slug)?.[0] ?? [])) ?? "-";
  const keepsCase = commonest(slugs.map((slug) => /^\p{Lu}/u.test(slug)));
  const withoutAccents = linkTexts(title)
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]|(?<=\p{L}{2})['’](?=s\b)/gu, "")
    .normalize("NFC");
  const words = (keepsCase ? withoutAccents : fold(withoutAccents)).match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["decision"];
  const characters = [...words.join(" ")];
  const kept = characters.slice(0, LONGEST_SLUG).join("");
  const endsInAWord = (characters[LONGEST_SLUG] ?? " ") !== " ";
  return (endsInAWord ? kept.replace(/ \S*$/, "") : kept).replaceAll(" ", separator);
}

export interface NextAdr {
  file: string;
  /** Undefined in a folder whose ADRs have none. */
  number: number | undefined;
}

interface FolderListing {
  path: string;
  neighbours: readonly Decision[];
  byFolder: Map<string, Decision[]>;
  files: FileReader;
  namesElsewhere: State["namesElsewhere"];
}

/** Passes over the numbers that the default branch has taken, and those of deleted ADRs. */
function freeNumber({ path, byFolder, files, namesElsewhere }: FolderListing, prefix: string): number {
  const taken = new Set(numbersAmong(namesElsewhere?.(path) ?? [], prefix));
  let number = nextNumber(path, byFolder, files, prefix);
  while (taken.has(number)) number++;
  return number;
}

/** With no neighbour to follow, it is named as adr-tools and MADR name theirs. */
export function nextAdr(folder: FolderListing, title: string, day: string): NextAdr {
  const { path, neighbours, files } = folder;
  const [newest] = neighbours;
  const like = newest ? nameOf(newest) : { prefix: "", number: "0000", gap: "-", slug: "slug" };
  const isNumbered = !newest || numberOf(newest) !== undefined;
  const number = isNumbered ? freeNumber(folder, like.prefix) : undefined;
  const slug = slugLike(
    neighbours.slice(0, 10).map((adr) => nameOf(adr).slug),
    title,
  );

  let name = (/^m?adr[-_ ]$/i.test(like.prefix) ? like.prefix : "") + slug;
  if (like.date) name = like.prefix + day.replaceAll("-", /[-_.]/.exec(like.date)?.[0] ?? "") + like.gap + slug;
  else if (like.number && number !== undefined) {
    const digits = String(number).padStart(like.number.length, "0");
    name = like.prefix + digits + (like.slug ? like.gap + slug : "");
  }
  const extension = newest ? posix.extname(newest.file) : ".md";
  const ending = newest && fileNames.standsForFolder(newest.file) ? `/${posix.basename(newest.file)}` : extension;
  // Windows and macOS take names that differ only in case for one name.
  const present = new Set(
    (files.kind(path) === "folder" ? files.children(path) : []).map((each) => each.toLowerCase()),
  );
  const isTaken = (each: string): boolean => [each, each + extension].some((one) => present.has(one.toLowerCase()));
  let free = portablePath(name);
  for (let count = 2; isTaken(free); count++) free = `${name}-${count}`;
  return { file: posix.join(path, free + ending), number };
}
