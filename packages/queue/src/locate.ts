import { Refusal } from "@decisions/schema";
import { type Environment, FORGE_NAMES, type Forge, type ForgeKind, NoForge } from "./forge.ts";
import { identifyHost } from "./hosts.ts";
import { chooseProxy } from "./proxy.ts";
import { type Address, parseRemote, parseWebAddress } from "./remote.ts";
import { chooseToken } from "./token.ts";

export interface ForgeClues {
  /** The URL of the git remote, where there is one. */
  remoteUrl?: string | undefined;
  /** `--forge-url` */
  url?: string | undefined;
  /** `--forge` */
  kind?: string | undefined;
  /** `--repo` */
  repo?: string | undefined;
  env: Environment;
}

/**
 * Finds the forge from flags, else the environment, else the git remote. It asks no server.
 * No refusal repeats a value that it could not read, since that may hold a password.
 */
export function locateForge({ remoteUrl, url, kind, repo, env }: ForgeClues): Forge {
  const remote = remoteUrl ? parseRemote(remoteUrl.trim()) : undefined;
  const statedKind = readKind(kind || env.DECISIONS_FORGE);
  const statedRepo = repo || env.DECISIONS_REPO;
  const gitHub = statedKind === "github" && statedRepo ? { origin: "https://github.com", segments: [] } : undefined;

  const site = readSite(url || env.DECISIONS_FORGE_URL) ?? remote?.site ?? gitHub;
  if (!site) {
    const cause = remoteUrl
      ? "The git remote names no repository on a forge"
      : "There is no git remote to name a forge";
    const message = `${cause}. Pass --forge-url URL and --repo OWNER/NAME, or set DECISIONS_FORGE_URL and DECISIONS_REPO.`;
    throw statedKind || statedRepo ? new Refusal(message) : new NoForge(message);
  }
  const host = identifyHost(site, statedKind, env);
  return {
    ...host,
    repo: readRepo(statedRepo || remote?.repo),
    token: chooseToken(host, env),
    proxy: chooseProxy(host.api, env),
  };
}

function readKind(text: string | undefined): ForgeKind | undefined {
  if (!text) return undefined;
  const kind = text.trim().toLowerCase();
  if (Object.hasOwn(FORGE_NAMES, kind)) return kind as ForgeKind;
  const subject = kind === "gitlab" ? "GitLab" : "That forge";
  throw new Refusal(`${subject} is not supported. --forge and DECISIONS_FORGE take github, gitea or forgejo.`);
}

function readSite(text: string | undefined): Address | undefined {
  if (!text) return undefined;
  const site = parseWebAddress(text);
  if (site) return site;
  throw new Refusal("--forge-url and DECISIONS_FORGE_URL take the forge's address, such as https://git.example.com.");
}

function readRepo(text: string | undefined): string {
  const repo = text?.trim().replace(/\.git$/, "") ?? "";
  const parts = repo.split("/");
  if (parts.length === 2 && parts.every((part) => /^(?!\.\.?$)[\w.-]+$/.test(part))) return repo;
  const cause = text ? "The repository's name is not of the form OWNER/NAME" : "No git remote names the repository";
  throw new Refusal(`${cause}. Pass --repo OWNER/NAME, or set DECISIONS_REPO.`);
}
