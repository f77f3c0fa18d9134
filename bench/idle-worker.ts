// A Hono route that does nothing: the most that workerd could serve on the same hardware.

import { Hono } from "hono";

export default new Hono().get("*", (context) => context.json({}));
