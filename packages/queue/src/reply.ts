import { fieldsOf } from "./json.ts";

export interface Reply {
  url: string;
  status: number;
  headers: Headers;
  /** Undefined where the body is not JSON. */
  json: unknown;
}

export function isMissing({ status }: Reply): boolean {
  return status === 404 || status === 410;
}

export function isRateLimited({ status, headers, json }: Reply): boolean {
  if (status !== 403) return status === 429;
  const { message } = fieldsOf(json);
  const saysSo = typeof message === "string" && /rate limit/i.test(message);
  return saysSo || headers.has("retry-after") || headers.get("x-ratelimit-remaining") === "0";
}
