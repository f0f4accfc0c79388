import js from "@eslint/js";
import globals from "globals";

const writesMarkup = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property, message: "Text stays text: use dom.js." }));

export default [
  { ignores: ["target/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: ["error", "smart"], "prefer-const": ["error", { destructuring: "all" }], "no-restricted-properties": ["error", ...writesMarkup] },
  },
  { files: ["browser/**", "released/**"], languageOptions: { globals: globals.node } },
];
