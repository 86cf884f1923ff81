// `npm install --global git+…` prepares its temporary clone with a second `npm install`, which inherits `--global`. That
// one puts a link to the clone where the package is about to be unpacked, and the clone is then deleted.
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { join } from "node:path";

/** Where this is that second install, puts back the empty folder that it replaced. */
export function undoGlobalLink(root, name) {
  const { _PACOTE_NO_PREPARE_: isPreparingClone, npm_config_global_prefix: prefix } = process.env;
  if (!isPreparingClone || !prefix) return;
  const installed = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", name);
  const isLinkToClone =
    existsSync(installed) && lstatSync(installed).isSymbolicLink() && realpathSync(installed) === realpathSync(root);
  if (!isLinkToClone) return;
  unlinkSync(installed);
  mkdirSync(installed);
}
