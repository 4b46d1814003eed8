import { defineConfig } from "vitest/config";

export default defineConfig({
  // The limits are there to end a hang. Speed is the benchmark's business.
  test: { include: ["test/**/*.test.js"], testTimeout: 300_000, hookTimeout: 600_000 },
});
