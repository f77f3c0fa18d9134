export { app } from "../worker/http/app.ts";
