// The address holds all that the page shows, so Back, a reload and a shared link each give the same view.

export interface Address {
  /** The open record, or "". */
  id: string;
  /** A heading or a footnote in it. */
  at: string;
  q: string;
  status: string;
  group: string;
}

const PARAMETERS = ["at", "q", "status", "group"] as const;

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    // A bare `%` was typed into the address.
    return text;
  }
}

/** From `#ID?at=…&q=…`. An id has its own `?` escaped. */
export function addressIn(hash: string): Address {
  const [, id = "", query] = /^#?([^?]*)(?:\?(.*))?$/s.exec(hash) ?? [];
  const parameters = new URLSearchParams(query);
  const [at = "", q = "", status = "", group = ""] = PARAMETERS.map((name) => parameters.get(name) ?? "");
  return { id: decoded(id), at, q, status, group };
}

export function hashOf(address: Address): string {
  const query = new URLSearchParams(PARAMETERS.flatMap((name) => (address[name] ? [[name, address[name]]] : [])));
  return `#${address.id.replace(/[%#?]/g, encodeURIComponent)}${query.size > 0 ? `?${query}` : ""}`;
}
