import js from "@eslint/js";
import ts from "typescript-eslint";

export default ts.config({ ignores: ["dist"] }, js.configs.recommended, ts.configs.strict, {
  files: ["**/*.ts"],
  extends: [ts.configs.recommendedTypeChecked],
  languageOptions: { parserOptions: { projectService: true } },
  rules: {
    "@typescript-eslint/no-floating-promises": [
      "error",
      {
        allowForKnownSafeCalls: [
          { from: "package", package: "node:test", name: ["describe", "it"] },
        ],
      },
    ],
  },
});
