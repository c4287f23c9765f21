import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/"] },
  js.configs.recommended,
  // The page's scripts are joined into one, so they share their top-level names.
  { files: ["crates/*/src/**/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["crates/*/tests/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ["crates/*/tests/programs/**/*.js"], languageOptions: { sourceType: "commonjs", globals: globals.node } },
];
