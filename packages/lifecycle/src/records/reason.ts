import { renderLabel } from "@decisions/parser/internal";
import { Refusal } from "@decisions/schema";

/** Why a record is retired or rejected, and by whom. */
export interface Reason {
  reason: string;
  by?: string | undefined;
}

export function reasonLabel(label: "Retired" | "Rejected", { reason, by }: Reason, today: string): string {
  if (reason.trim() === "") throw new Refusal(`Say why it is ${label.toLowerCase()}: the reason may not be empty.`);
  return renderLabel(label, `${today}${by ? ` by ${by}` : ""}: ${reason}`);
}
