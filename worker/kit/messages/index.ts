import { messageFactory } from "../message.ts";
import type { en } from "./en.ts";

export const message = messageFactory<typeof en.templates>();
