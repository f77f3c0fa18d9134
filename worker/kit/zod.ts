import * as z from "zod";

// Workers and a strict Content-Security-Policy forbid the `new Function` with which zod would compile its parsers.
z.config({ jitless: true });

export { z };
