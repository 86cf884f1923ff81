export type ForgeKind = "github" | "gitea" | "forgejo";

export type Environment = Readonly<Record<string, string | undefined>>;

export interface Token {
  /** The environment variable that holds it, which messages name in its place. */
  variable: string;
  /** A function, so that logging or serialising a forge shows no secret. */
  reveal(): string;
}

/** One repository on one server, as `locateForge` found it. */
export interface Forge {
  kind: ForgeKind;
  /** True where only the host's name suggests the kind. */
  guessed: boolean;
  /** The address of the web pages, with no credentials and no final slash. */
  url: string;
  /** The root of the REST API. Its origin is the only one that is ever asked. */
  api: string;
  /** `owner/name` */
  repo: string;
  token: Token | undefined;
}

export const FORGE_NAMES: Record<ForgeKind, string> = { github: "GitHub", gitea: "Gitea", forgejo: "Forgejo" };
