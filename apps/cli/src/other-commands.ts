// The commands that no hook runs.
export { accept } from "./commands/accept.ts";
export { add } from "./commands/add.ts";
export { amend } from "./commands/amend.ts";
export { audit } from "./commands/audit.ts";
export { catalog } from "./commands/catalog.ts";
export { diff } from "./commands/diff.ts";
export { fix } from "./commands/fix.ts";
export { init } from "./commands/init.ts";
export { migrate } from "./commands/migrate.ts";
export { startDraft as new } from "./commands/new.ts";
export { queue } from "./commands/queue.ts";
export { reject } from "./commands/reject.ts";
export { retire } from "./commands/retire.ts";
export { review } from "./commands/review.ts";
export { site } from "./commands/site.ts";
export { start } from "./commands/start.ts";
export { supersede } from "./commands/supersede.ts";
export { waive } from "./commands/waive.ts";
