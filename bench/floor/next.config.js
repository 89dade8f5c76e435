import path from "node:path";

// The framework with nothing in it, which the benchmark measures Wordgrove against.
export default {
  turbopack: { root: path.join(import.meta.dirname, "..", "..") },
  agentRules: false,
  experimental: { agentUpgrade: false },
};
