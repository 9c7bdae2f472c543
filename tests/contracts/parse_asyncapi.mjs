/** Reads a list of AsyncAPI documents, and writes the parser's errors and warnings for each. */

import { createRequire } from "node:module";
import { json } from "node:stream/consumers";

const { DiagnosticSeverity, Parser } = createRequire(new URL("../node/", import.meta.url))("@asyncapi/parser");

const complaints = [];
for (const document of await json(process.stdin)) {
  const { diagnostics } = await new Parser().parse(JSON.stringify(document));
  const serious = diagnostics.filter(({ severity }) => severity <= DiagnosticSeverity.Warning);
  complaints.push(serious.map(({ path, message }) => `${path.join(".")}: ${message}`));
}
console.log(JSON.stringify(complaints));
