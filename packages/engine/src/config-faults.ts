// Words what the config's validator found.
import type { SchemaError } from "@decisions/schema";

function describe({ instancePath, keyword, params, message }: SchemaError): string {
  const setting = (...more: unknown[]): string => [...instancePath.split("/").slice(1), ...more].join(".");
  if (keyword === "additionalProperties") return `"${setting(params.additionalProperty)}" is no setting`;
  const allowed = (params.allowedValues ?? (keyword === "const" ? [params.allowedValue] : [])) as unknown[];
  return `${instancePath ? `"${setting()}"` : "it"} ${allowed.length > 0 ? `must be ${allowed.join(" or ")}` : message}`;
}

/** A value that may take several forms fails each of them. The deepest fault is the one that was meant. */
export function faultsOf(errors: readonly SchemaError[]): string[] {
  const depth = (error: SchemaError): number =>
    error.instancePath.length + Number(error.keyword !== "type" && error.keyword !== "anyOf");
  const isOutdone = (error: SchemaError): boolean =>
    error.keyword === "type" &&
    errors.some((other) => other.instancePath.startsWith(error.instancePath) && depth(other) > depth(error));
  return [...new Set(errors.filter((error) => error.keyword !== "anyOf" && !isOutdone(error)).map(describe))];
}
