import { messageFactory } from "../../kit/message.ts";
import type { en } from "./en.ts";

export const message = messageFactory<typeof en.templates>();
