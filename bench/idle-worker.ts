// A Hono route that does nothing: the most that this machine's workerd could serve.

import { Hono } from "hono";

export default new Hono().get("*", (context) => context.json({}));
