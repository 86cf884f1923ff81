import { Refusal } from "@decisions/schema";
import { type Environment, FORGE_NAMES, type Forge, type Secret } from "./forge.ts";
import { type Host, isRunByGitHub, namesHost } from "./hosts.ts";
import { isLoopback } from "./remote.ts";

/** The variables that other tools read for such a host, in their order. GitHub's are those of `gh`. */
function usualVariables({ kind, url }: Host): string[] {
  if (kind === "gitea") return ["GITEA_TOKEN", "FORGEJO_TOKEN"];
  if (kind === "forgejo") return ["FORGEJO_TOKEN", "GITEA_TOKEN"];
  const isOwnServer = !isRunByGitHub(new URL(url).hostname);
  return isOwnServer ? ["GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN"] : ["GH_TOKEN", "GITHUB_TOKEN"];
}

/** The variables whose token was made for this host. A host whose kind is a guess gets none of them. */
function variablesFor(host: Host, env: Environment): string[] {
  const usual = host.guessed ? [] : usualVariables(host);
  const ownHosts: Environment = {
    GH_ENTERPRISE_TOKEN: env.GH_HOST,
    GITHUB_ENTERPRISE_TOKEN: env.GH_HOST,
    GITHUB_TOKEN: env.GITHUB_SERVER_URL,
  };
  const meant = usual.filter((variable) => !ownHosts[variable] || namesHost(ownHosts[variable], host.url));
  // In an Actions job, GITHUB_TOKEN is the token of the server that runs the job.
  const isJobsOwn = host.kind === "github" && namesHost(env.GITHUB_SERVER_URL, host.url);
  return ["DECISIONS_TOKEN", ...meant, ...(isJobsOwn ? ["GITHUB_TOKEN"] : [])];
}

/** Picks the token that this host may see. */
export function chooseToken(host: Host, env: Environment): Secret | undefined {
  for (const variable of variablesFor(host, env)) {
    const secret = env[variable]?.trim();
    if (!secret) continue;
    // fetch quotes a header value that it rejects.
    if (!/^[!-~]+$/.test(secret)) {
      throw new Refusal(
        `${variable} holds a space, a line break or another character that no token has. Set it to the token alone.`,
      );
    }
    const { protocol, hostname, origin } = new URL(host.api);
    if (protocol !== "https:" && !isLoopback(hostname)) {
      throw new Refusal(
        `${origin} is plain http, so the token in ${variable} was not sent. Pass the https address with --forge-url, or unset ${variable} to read a public repository.`,
      );
    }
    return { variable, reveal: () => secret };
  }
  return undefined;
}

/** The remedy, in lower case, for a request that the forge turned down. */
export function tokenAdvice(forge: Forge): string {
  const { token, kind, guessed, repo } = forge;
  if (token) return `check that the token in ${token.variable} may read the issues of ${repo}`;
  const [usual] = usualVariables(forge);
  return guessed
    ? `set DECISIONS_TOKEN (${usual} is sent only once --forge ${kind} or DECISIONS_FORGE says that this is ${FORGE_NAMES[kind]})`
    : `set DECISIONS_TOKEN or ${usual}`;
}
