import { Refusal } from "@decisions/schema";
import { type Environment, FORGE_NAMES, type Forge, type ForgeKind, NoForge } from "./forge.ts";
import type { Address } from "./remote.ts";

const KNOWN_HOSTS = new Map<string, ForgeKind>([
  ["gitea.com", "gitea"],
  ["codeberg.org", "forgejo"],
]);
const GITHUB_DOT_COM = /^(?:(?:www|ssh|api)\.)?github\.com$/;

export type Host = Omit<Forge, "repo" | "token" | "proxy">;

/** github.com, and Enterprise Cloud with data residency. Any other GitHub is someone's own server. */
export const isRunByGitHub = (hostname: string): boolean => hostname === "github.com" || hostname.endsWith(".ghe.com");

/** Whether a variable such as `GH_HOST`, with or without a scheme, names the host and port of an address. */
export function namesHost(variable: string | undefined, address: string): boolean {
  const named = variable?.trim().replace(/^https?:\/\/|\/.*$/g, "");
  return named?.toLowerCase() === new URL(address).host;
}

/** Says which forge runs at an address, and where its API is. */
export function identifyHost(site: Address, stated: ForgeKind | undefined, env: Environment): Host {
  const { hostname } = new URL(site.origin);
  const host = GITHUB_DOT_COM.test(hostname) ? "github.com" : hostname;
  const isGitHub = isRunByGitHub(host) || namesHost(env.GH_HOST, site.origin);
  const known = isGitHub ? "github" : KNOWN_HOSTS.get(host);
  refuseUnsupported(host, stated ?? known);

  // A setting left over from another repository must not send one forge's token to another.
  if (known && stated && (known === "github") !== (stated === "github")) {
    throw new Refusal(
      `${host} is ${FORGE_NAMES[known]}, not ${FORGE_NAMES[stated]}. Drop --forge or DECISIONS_FORGE, or name the server you mean with --forge-url.`,
    );
  }
  if (host === "github.com") {
    return { kind: "github", guessed: false, url: "https://github.com", api: "https://api.github.com" };
  }
  const kind = stated ?? known ?? guessKind(host);
  const url = [site.origin, ...site.segments].join("/").replace(/\/api\/v[13]$/, "");
  return { kind, guessed: !stated && !known, url, api: apiRoot(kind, url, host) };
}

function refuseUnsupported(host: string, stated: ForgeKind | undefined): void {
  const isGitLab = /(?:^|\.)gitlab\.com$/.test(host) || (!stated && host.split(/[.-]/).includes("gitlab"));
  if (!isGitLab && host !== "bitbucket.org") return;
  throw new NoForge(
    `${isGitLab ? "GitLab" : "Bitbucket"} (${host}) is not supported: issues are read from GitHub, Gitea and Forgejo. If yours live on one of those, pass --forge-url and --forge.`,
  );
}

function guessKind(host: string): ForgeKind {
  const words = host.split(/[.-]/);
  if (words.includes("github") || words.includes("ghe")) return "github";
  return words.includes("forgejo") ? "forgejo" : "gitea";
}

function apiRoot(kind: ForgeKind, url: string, host: string): string {
  if (kind !== "github") return `${url}/api/v1`;
  // Enterprise Cloud with data residency has an API host; Enterprise Server has a path.
  return host.endsWith(".ghe.com") ? `https://api.${host.replace(/^api\./, "")}` : `${url}/api/v3`;
}
