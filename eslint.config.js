import css from "@eslint/css";
import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

const writesMarkup = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property, message: "Text stays text: use dom.js." }));

// The plugin does not see these. The type checker stops the language's own newer methods.
const tooNew = ["URL.canParse", "URL.parse", "AbortSignal.any", "document.startViewTransition"].map((name) => ({
  object: name.split(".")[0],
  property: name.split(".")[1],
  message: "Safari 16.4 lacks it.",
}));

export default [
  { ignores: ["target/"] },
  {
    files: ["**/*.js"],
    languageOptions: { globals: globals.browser },
    rules: { ...js.configs.recommended.rules, eqeqeq: ["error", "smart"], "prefer-const": ["error", { destructuring: "all" }], "no-restricted-properties": ["error", ...writesMarkup] },
  },
  { files: ["browser/**"], languageOptions: { globals: globals.node } },
  // The pages keep to the oldest browsers, which `browserslist` in package.json names.
  {
    files: ["crates/**/*.js"],
    plugins: { compat },
    languageOptions: { ecmaVersion: 2023 },
    settings: { lintAllEsApis: true },
    rules: { "compat/compat": "error", "no-restricted-properties": ["error", ...writesMarkup, ...tooNew] },
  },
  {
    files: ["crates/**/*.css"],
    plugins: { css },
    language: "css/css",
    rules: {
      "css/use-baseline": [
        "error",
        {
          available: 2022,
          // Later features that those browsers all have, or that do no harm where they are missing.
          allowSelectors: ["has"],
          allowFunctions: ["color-mix"],
          allowUnits: ["cqh"],
          allowProperties: ["container-type", "mask", "outline", "overscroll-behavior", "print-color-adjust", "resize", "scrollbar-width", "text-wrap", "user-select"],
          allowPropertyValues: { "word-break": ["auto-phrase"] },
        },
      ],
    },
  },
];
