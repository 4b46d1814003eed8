const { readFileSync, writeSync } = require("node:fs");

// On Linux, maxRSS starts from that of the parent process, so the kernel's own figure is read instead.
process.on("exit", () => {
  const isLinux = process.platform === "linux";
  const kilobytes = isLinux
    ? /VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))[1]
    : process.resourceUsage().maxRSS;
  writeSync(2, String(kilobytes));
});
