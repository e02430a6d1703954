import { readFileSync } from "node:fs";
import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

const { browserslist } = JSON.parse(readFileSync(new URL("package.json", import.meta.url)));

export default [
  { ignores: ["target", "**/node_modules"] },
  { ignores: ["static/vendor/*"], rules: { ...js.configs.recommended.rules, eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    // All that is served, the vendored library too, keeps to what the oldest browsers have.
    files: ["static/**/*.js"],
    languageOptions: { ecmaVersion: 2017, sourceType: "script", globals: { ...globals.browser, Idiomorph: "readonly" } },
    plugins: { compat },
    settings: { targets: browserslist, lintAllEsApis: true },
    rules: { "compat/compat": "error" },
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
