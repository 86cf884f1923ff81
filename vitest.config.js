import { fileURLToPath } from "node:url";

const packages = fileURLToPath(new URL("packages", import.meta.url));

export default {
  // Libraries are tested from source; the apps, as the bundles that users run.
  resolve: {
    alias: [
      { find: /^@decisions\/([a-z-]+)\/internal$/, replacement: `${packages}/$1/src/internal.ts` },
      { find: /^@decisions\/(?!tooling)([a-z-]+)$/, replacement: `${packages}/$1/src/index.ts` },
    ],
  },
  test: {
    include: ["{packages,apps}/*/test/**/*.test.ts", "test/**/*.test.ts"],
    chaiConfig: { truncateThreshold: 600 },
    // Most tests wait for git or a command, so every core gets a worker.
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
};
