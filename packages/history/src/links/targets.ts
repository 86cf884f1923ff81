// What a change to a link comes to, told by where it led at the base and where it leads now.

import type { Word } from "@decisions/markdown";
import * as markdown from "@decisions/markdown";
import { queryOf } from "@decisions/markdown/internal";
import type { Decision } from "@decisions/parser";
import { posix } from "@decisions/schema/internal";
import type { LogPair, Way } from "../change.ts";
import { fileOnBranch, isSamePage } from "./addresses.ts";
import { LinkedTree } from "./linked-tree.ts";

/** A URL, and the file that it stands in. */
export interface LinkIn {
  url: string;
  file: string;
}

const pageName = (url: string): string => posix.parse(url.replace(/\/?(?:[?#].*)?$/s, "")).name.toLowerCase();

/** Mildest first. */
const LINK_CHANGES = ["same-target", "mended-link", "stranded-link", "link"] as const;
export type LinkChange = (typeof LINK_CHANGES)[number];

export interface LinkJudge {
  /** Either link is undefined where its words stand unlinked on that side. */
  changeOf(old: LinkIn | undefined, now: LinkIn | undefined): LinkChange;
}

export class RangeLinks implements LinkJudge {
  private readonly range: LogPair & Way;
  private readonly pairs: ReadonlyMap<Decision, Decision>;
  private sites: [base: LinkedTree, head: LinkedTree] | undefined;

  constructor(range: LogPair & Way, pairs: ReadonlyMap<Decision, Decision>) {
    [this.range, this.pairs] = [range, pairs];
  }

  changeOf(old: LinkIn | undefined, now: LinkIn | undefined): LinkChange {
    const { range } = this;
    this.sites ??= [new LinkedTree(range.base, range.baseFiles), new LinkedTree(range.head, range.headFiles)];
    const [base, head] = this.sites;
    const [oldTarget, newTarget] = [old, now].map((link) => link && markdown.resolveLink(link.url, link.file));
    const [was, is] = [oldTarget && base.reach(oldTarget), newTarget && head.reach(newTarget)];
    if (!old) return "link";
    if (!oldTarget) {
      const isMended = now && (isSamePage(old.url, now.url) || (is && this.isAddressOf(is, old)));
      return isMended ? "mended-link" : "link";
    }
    if (was && is && queryOf(old.url) === queryOf(now?.url ?? "") && this.isSame(was, is, base, head))
      return "same-target";

    const isGone = !was || !head.reach(was);
    if (old.url === now?.url) return isGone ? "same-target" : "stranded-link";
    if (!isGone || (was && is && this.leadsAstray(was, is, base, head))) return "link";
    // Where no file answers to the new link either, it may be a site's address for the same page.
    const hasSameName = now && pageName(now.url) !== "" && pageName(now.url) === pageName(old.url);
    const isMended = !newTarget || is !== undefined || (hasSameName && !head.fileAt(newTarget.file));
    return isMended ? "mended-link" : "link";
  }

  /** Only a record's file counts, since any repository may have a `README.md`. */
  private isAddressOf({ file, anchor }: markdown.Target, { url }: LinkIn): boolean {
    const isRecordFile = this.range.head.directory.by("file", file).length > 0;
    return isRecordFile && fileOnBranch(url) === (anchor === null ? file : `${file}#${anchor}`);
  }

  /** It is known where the old target has gone, and the link now leads somewhere else. */
  private leadsAstray(was: markdown.Target, is: markdown.Target, base: LinkedTree, head: LinkedTree): boolean {
    const old = base.landingOf(was)?.record;
    const moved = old && this.pairs.get(old);
    if (moved) return head.landingOf(is)?.record !== moved;
    const renamed = this.range.renamedTo?.(was.file);
    return renamed !== undefined && renamed !== is.file;
  }

  private isSame(was: markdown.Target, is: markdown.Target, base: LinkedTree, head: LinkedTree): boolean {
    if (was.file === is.file && was.anchor === is.anchor) return true;
    const [old, now] = [base.landingOf(was), head.landingOf(is)];
    if (old && now) return old.part === now.part && this.pairs.get(old.record) === now.record;
    // A link to a whole file reached the records in it.
    const inFile = was.anchor === null ? this.range.base.directory.by("file", was.file) : [];
    if (inFile.some((record) => this.pairs.get(record)?.file === is.file)) return true;
    return was.anchor === is.anchor && this.range.renamedTo?.(was.file) === is.file;
  }
}

/** What some words come to that are links and nothing else. Undefined where they are not. */
export function linkChangeOf(
  judge: LinkJudge,
  [removed, oldFile]: [words: readonly Word[], file: string],
  [added, newFile]: [words: readonly Word[], file: string],
): LinkChange | undefined {
  const all = [...removed, ...added];
  if (all.length === 0 || all.some(({ kind }) => kind !== "link")) return undefined;
  const linkIn = (word: Word | undefined, file: string): LinkIn | undefined => word && { url: word.text, file };
  const kinds = Array.from({ length: Math.max(removed.length, added.length) }, (_, index) =>
    judge.changeOf(linkIn(removed[index], oldFile), linkIn(added[index], newFile)),
  );
  return LINK_CHANGES.findLast((kind) => kinds.includes(kind));
}
