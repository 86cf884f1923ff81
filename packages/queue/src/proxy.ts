// Which proxy the environment names for a forge. Node's own `fetch` heeds none.
import { Refusal } from "@decisions/schema";
import type { Environment, Secret } from "./forge.ts";
import { isLoopback } from "./remote.ts";

/** `NO_PROXY` lists hosts, each with its subdomains and perhaps a port, or is `*`. */
function isExempt({ hostname, port, protocol }: URL, env: Environment): boolean {
  const withPort = `${hostname}:${port || (protocol === "https:" ? 443 : 80)}`;
  const entries = (env.no_proxy || env.NO_PROXY || "").toLowerCase().split(/[\s,]+/);
  return entries.filter(Boolean).some((entry) => {
    const suffix = `.${entry.replace(/^\*?\./, "")}`;
    return entry === "*" || `.${hostname}`.endsWith(suffix) || `.${withPort}`.endsWith(suffix);
  });
}

export function chooseProxy(api: string, env: Environment): Secret | undefined {
  const target = new URL(api);
  // A token may go to loopback over plain http, where a proxy would read it.
  if (isLoopback(target.hostname) || isExempt(target, env)) return undefined;
  const names = target.protocol === "https:" ? ["https_proxy", "HTTPS_PROXY"] : ["http_proxy", "HTTP_PROXY"];
  const variable = names.find((name) => env[name]?.trim());
  if (!variable) return undefined;
  const given = env[variable]?.trim() ?? "";
  const address = given.includes("://") ? given : `http://${given}`;
  if (/^https?:/i.test(address) && URL.canParse(address)) return { variable, reveal: () => address };
  throw new Refusal(
    `${variable} is no http or https address. Give one such as http://proxy.example.com:3128, or name ${target.hostname} in NO_PROXY.`,
  );
}
