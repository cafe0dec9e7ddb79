import js from "@eslint/js";
import browserApis from "eslint-plugin-compat";
import browserSyntax from "eslint-plugin-escompat";
import globals from "globals";

const FOR_PLAYERS = ["client/**"];

export default [
  { ignores: ["target", "dist", "static"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["client/**", "src/**"], languageOptions: { globals: globals.browser } },
  // What players run is held to the browsers in `.browserslistrc`.
  { ...browserApis.configs["flat/recommended"], files: FOR_PLAYERS, settings: { lintAllEsApis: true } },
  { ...browserSyntax.configs["flat/recommended"], files: FOR_PLAYERS },
  // What the plugins miss, and TypeScript's `lib` lets through.
  {
    files: FOR_PLAYERS,
    rules: {
      "no-restricted-properties": [
        "error",
        { object: "Response", property: "json", message: "It needs Safari 17." },
        ...["toReversed", "toSorted", "toSpliced", "with"].map((property) => ({
          property,
          message: "It needs Chrome 110.",
        })),
      ],
      "no-restricted-syntax": [
        "error",
        {
          selector: ":matches(AwaitExpression, [await=true]):not(:function *)",
          message: "Safari mishandles it.",
        },
        {
          selector: "VariableDeclarator[id.type=ArrayPattern][init.elements.length>1]",
          message: "Declare one name at a time.",
        },
      ],
    },
  },
  {
    files: ["client/offline/worker/**"],
    languageOptions: { globals: globals.serviceworker },
  },
  // These run in Node, and hand functions to the browser.
  {
    files: ["tests/**", "benches/**", "scripts/**", "*.config.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    // Playwright reads a fixture's needs from its first parameter, even when it has none.
    rules: { "no-empty-pattern": ["error", { allowObjectPatternsAsParameters: true }] },
  },
];
