import { Refusal } from "@decisions/schema";

export type ForgeKind = "github" | "gitea" | "forgejo";

export type Environment = Readonly<Record<string, string | undefined>>;

export interface Secret {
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
  token: Secret | undefined;
  /** The address of the proxy that requests go through, which may hold a password. */
  proxy: Secret | undefined;
}

/** Nothing names a forge whose issues can be read. That is no failure of one that was named. */
export class NoForge extends Refusal {}

export const FORGE_NAMES: Record<ForgeKind, string> = { github: "GitHub", gitea: "Gitea", forgejo: "Forgejo" };
