// The one table of the ways in which records refer to each other.

export type Relation = "supersedes" | "supersededBy" | "amends" | "amendedBy";

export interface RelationKind {
  /** Its name in a metadata line. */
  field: string;
  /** The words that open a line which states it in an ADR. */
  label: string;
  /** What the other record says in return. */
  inverse: Relation;
  /** It ends the older record's time in force. */
  closes: boolean;
  statedBy: "newer" | "older";
  /** What it comes to where it is qualified. */
  inPart: Relation;
}

export const RELATIONS: Readonly<Record<Relation, RelationKind>> = {
  supersedes: {
    field: "supersedes",
    label: "Supersedes",
    inverse: "supersededBy",
    closes: true,
    statedBy: "newer",
    inPart: "amends",
  },
  supersededBy: {
    field: "superseded-by",
    label: "Superseded by",
    inverse: "supersedes",
    closes: true,
    statedBy: "older",
    inPart: "amendedBy",
  },
  amends: {
    field: "amends",
    label: "Amends",
    inverse: "amendedBy",
    closes: false,
    statedBy: "newer",
    inPart: "amends",
  },
  amendedBy: {
    field: "amended-by",
    label: "Amended by",
    inverse: "amends",
    closes: false,
    statedBy: "older",
    inPart: "amendedBy",
  },
};

export const RELATION_NAMES = Object.keys(RELATIONS) as readonly Relation[];

export const isRelation = (name: string | undefined): name is Relation =>
  name !== undefined && Object.hasOwn(RELATIONS, name);
