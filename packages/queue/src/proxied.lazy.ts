import { fetch, ProxyAgent } from "undici";

interface Request {
  headers: Record<string, string>;
  redirect: "manual";
  signal: AbortSignal;
}

/** One for each proxy, so that the pages of a list share a connection. */
const agents = new Map<string, ProxyAgent>();

/** Uses undici's `fetch` with undici's agent, since the one in Node may be of another version. */
export function fetchThrough(proxy: string, url: string, request: Request): Promise<Response> {
  // Only https is tunnelled: many proxies allow a tunnel to no other port.
  const dispatcher = agents.get(proxy) ?? new ProxyAgent({ uri: proxy, proxyTunnel: false });
  agents.set(proxy, dispatcher);
  return fetch(url, { ...request, dispatcher }) as Promise<Response>;
}
