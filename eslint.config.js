import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target", "test-results"] },
  js.configs.recommended,
  { rules: { eqeqeq: ["error", "smart"], "prefer-const": "error", "no-var": "error" } },
  { files: ["web/**"], languageOptions: { globals: globals.browser } },
  {
    files: ["tests/**", "*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
