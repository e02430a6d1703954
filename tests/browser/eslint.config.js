import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target", "static/vendor", "**/node_modules"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    // The shipped script stays within what old phones can parse.
    files: ["static/js/*.js"],
    languageOptions: {
      ecmaVersion: 2017,
      sourceType: "script",
      globals: { ...globals.browser, Idiomorph: "readonly" },
    },
  },
  {
    files: ["static/js/*.js"],
    ignores: ["static/js/page.js"],
    languageOptions: { globals: { Page: "readonly" } },
  },
  {
    files: ["tests/**/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
