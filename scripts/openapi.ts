// Writes the OpenAPI document beside the built page. It is too slow to make while a visitor waits.

import { writeFileSync } from "node:fs";
import { openApiText } from "../worker/http/openapi.ts";
import { routes } from "../worker/http/routes.ts";
import { OPENAPI } from "../worker/http/site.ts";

writeFileSync(`dist/page${OPENAPI}`, openApiText(routes));
