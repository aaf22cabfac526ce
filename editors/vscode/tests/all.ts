import "./package.test.ts";
import "./extension.test.ts";
import "./findings.test.ts";
import "./features.test.ts";
