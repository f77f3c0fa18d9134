// Deploys the built project, and passes its own arguments on. With --dry-run it needs no account and no network.

import { siteArguments } from "./own-site.ts";
import { wrangler } from "./wrangler.ts";

wrangler(["deploy", ...siteArguments(), ...process.argv.slice(2)]).on("exit", (status) => process.exit(status ?? 1));
