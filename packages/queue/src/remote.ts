/** A server and a path on it. Credentials end here: nothing downstream can print what it never gets. */
export interface Address {
  origin: string;
  segments: string[];
}

const SSH_PROTOCOLS = ["ssh:", "git+ssh:", "ssh+git:", "git:"];
// A one-letter host is a Windows drive.
const SCP_LIKE = /^(?:[^/]*@)?(\[[\da-f:]+\]|[\w.-]{2,}):([^@:]+)$/i;

export const isLoopback = (hostname: string): boolean => /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/.test(hostname);

/** Reads an http or https URL. */
export function parseWebAddress(text: string): Address | undefined {
  const url = parseUrl(text);
  if (url?.protocol !== "https:" && url?.protocol !== "http:") return undefined;
  return { origin: url.origin, segments: segmentsOf(url.pathname) };
}

/** Finds the web address and the repository behind a git remote. A folder has neither. */
export function parseRemote(remoteUrl: string): { site: Address; repo: string } | undefined {
  const address = parseWebAddress(remoteUrl) ?? parseSshAddress(remoteUrl);
  if (!address || address.segments.length < 2) return undefined;
  const { origin, segments } = address;
  return { site: { origin, segments: segments.slice(0, -2) }, repo: segments.slice(-2).join("/") };
}

/** The port and the leading folders of an SSH remote say nothing about the web server, so both are dropped. */
function parseSshAddress(text: string): Address | undefined {
  const url = parseUrl(text.includes("://") ? text : asSshUrl(text));
  if (!url || !SSH_PROTOCOLS.includes(url.protocol)) return undefined;
  const web = url.hostname ? parseUrl(`https://${url.hostname}`) : undefined;
  return web && { origin: web.origin, segments: segmentsOf(url.pathname).slice(-2) };
}

function asSshUrl(scpLike: string): string {
  const [, host, path] = SCP_LIKE.exec(scpLike) ?? [];
  return host ? `ssh://${host}/${path}` : "";
}

function parseUrl(text: string): URL | undefined {
  if (!URL.canParse(text)) return undefined;
  const url = new URL(text);
  // A password with a bare `/`, `?` or `#` spills into the host and path, which messages do print.
  return `${url.pathname}${url.search}${url.hash}`.includes("@") ? undefined : url;
}

function segmentsOf(path: string): string[] {
  return path.split("/").filter(Boolean);
}
