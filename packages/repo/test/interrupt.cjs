// Preloaded into a command: at its Nth change to a file, that change fails, or the process is killed.
const fs = require("node:fs");

let left = Number(process.env.AT_STEP);
for (const name of ["renameSync", "rmSync"]) {
  const real = fs[name];
  fs[name] = (...args) => {
    if (left-- === 0) {
      if (process.env.HOW === "kill") process.kill(process.pid, "SIGKILL");
      throw new Error("ENOSPC: no space left on device");
    }
    return real(...args);
  };
}
