// zod, set up for every host. Import it as a namespace, so that a bundler can leave out what is not used.

import { config } from "zod";

// Workers and a strict Content-Security-Policy forbid the `new Function` with which zod would compile its parsers.
config({ jitless: true });

export * from "zod";
