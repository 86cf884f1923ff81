// An install from git builds the commands in its `prepare` script, which some package managers skip without a word.
// These files are there either way, so that the command exists and can say what happened.
const { existsSync } = require("node:fs");
const { join } = require("node:path");

const REMEDY = `It was installed from git, and the package manager skipped its build.
Install the prebuilt tarball, which needs none: \`npm run tarball\` in a clone makes decisions.tgz.
Or install from git again with npm, and without --ignore-scripts.
`;

module.exports = function runBuilt(command) {
  const built = join(__dirname, "../apps/cli/dist", `${command}.cjs`);
  if (existsSync(built)) {
    require(built);
    return;
  }
  process.stderr.write(`${command} is not built, so nothing was checked. ${REMEDY}`);
  process.exitCode = 2;
};
