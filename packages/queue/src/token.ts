import { Refusal } from "@decisions/schema";
import { type Environment, FORGE_NAMES, type Forge, type ForgeKind, type Token } from "./forge.ts";

type Host = Pick<Forge, "kind" | "guessed" | "api">;

const USUAL_VARIABLES: Record<ForgeKind, string[]> = {
  github: ["GITHUB_TOKEN", "GH_TOKEN"],
  gitea: ["GITEA_TOKEN", "FORGEJO_TOKEN"],
  forgejo: ["FORGEJO_TOKEN", "GITEA_TOKEN"],
};
const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/;

/** Picks the token that this host may see. A forge's usual variable was set for other tools, so a guess never gets it. */
export function chooseToken(host: Host, env: Environment): Token | undefined {
  for (const variable of ["DECISIONS_TOKEN", ...(host.guessed ? [] : USUAL_VARIABLES[host.kind])]) {
    const secret = env[variable]?.trim();
    if (!secret) continue;
    // fetch quotes a header value that it rejects.
    if (!/^[!-~]+$/.test(secret)) {
      throw new Refusal(
        `${variable} holds a space, a line break or another character that no token has. Set it to the token alone.`,
      );
    }
    const { protocol, hostname, origin } = new URL(host.api);
    if (protocol !== "https:" && !LOOPBACK.test(hostname)) {
      throw new Refusal(
        `${origin} is plain http, so the token in ${variable} was not sent. Pass the https address with --forge-url, or unset ${variable} to read a public repository.`,
      );
    }
    return { variable, reveal: () => secret };
  }
  return undefined;
}

/** The remedy, in lower case, for a request that the forge turned down. */
export function tokenAdvice({ token, kind, guessed, repo }: Forge): string {
  if (token) return `check that the token in ${token.variable} may read the issues of ${repo}`;
  const [usual] = USUAL_VARIABLES[kind];
  return guessed
    ? `set DECISIONS_TOKEN (${usual} is sent only once --forge ${kind} or DECISIONS_FORGE says that this is ${FORGE_NAMES[kind]})`
    : `set DECISIONS_TOKEN or ${usual}`;
}
