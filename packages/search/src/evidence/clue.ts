import type { Decision } from "@decisions/parser";
import type { Part } from "@decisions/schema";

export type ClueKind = "cited" | "shared-number" | "commits" | "folder-commits" | "named" | "words";

/** One sign that a record bears on one file. */
export interface Clue {
  kind: ClueKind;
  file: string;
  record: Decision;
  /** From 0 to 1. */
  strength: number;
  /** It is seldom wrong. A hook gives no record without such a clue. */
  isTelling: boolean;
  /** The reason in words. Few clues are shown, so it is made when asked for. */
  inWords(): string;
  /** With `named`: the path as the record writes it. */
  path?: string;
  /** With a citation: the parts that it names, and whether it is the nearest above the line that was asked about. */
  parts?: Part[];
  isNearest?: boolean;
}

export const isCitation = ({ kind }: Pick<Clue, "kind">): boolean => kind === "cited" || kind === "shared-number";

/** Grows from 0 toward 1, so that the tenth mention adds less than the second. */
export const saturated = (amount: number): number => amount / (amount + 1);
