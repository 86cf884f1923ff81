import { diffArrays } from "diff";

/** The shortest diff takes time in the square of its length, so a longer one is not sought. */
const MOST_EDITS = 1_500;

export const diffSequences = (
  before: string[],
  after: string[],
): { added: boolean; removed: boolean; count: number }[] | undefined =>
  diffArrays(before, after, { maxEditLength: MOST_EDITS });
