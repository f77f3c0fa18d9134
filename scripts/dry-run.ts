// Goes through a deploy without uploading: no account and no network are needed.

import { wrangler } from "./wrangler.ts";

wrangler(["deploy", "--dry-run"]).on("exit", (status) => process.exit(status ?? 1));
