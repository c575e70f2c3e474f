// Fails unless the AsyncAPI project's own parser accepts the description of the topics.
import { readFileSync } from "node:fs";
import { Parser } from "@asyncapi/parser";

const ERROR = 0;

const diagnostics = await new Parser().validate(readFileSync("castellers-service/asyncapi.yaml", "utf8"));
for (const { path, message } of diagnostics.filter(({ severity }) => severity === ERROR)) {
  console.error(`asyncapi.yaml, ${path.join(".")}: ${message}`);
  process.exitCode = 1;
}
