// Preloaded into a command: its Nth change to a file fails, or the process is killed there. A write stops halfway.
const fs = require("node:fs");

let left = Number(process.env.AT_STEP);
for (const name of ["writeFileSync", "renameSync", "rmSync"]) {
  const real = fs[name];
  fs[name] = (...args) => {
    if (left-- !== 0) return real(...args);
    if (name === "writeFileSync") real(args[0], args[1].slice(0, args[1].length / 2));
    if (process.env.HOW === "kill") process.kill(process.pid, "SIGKILL");
    throw new Error("ENOSPC: no space left on device, write");
  };
}
