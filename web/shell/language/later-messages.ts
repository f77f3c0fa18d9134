import { defineMessages } from "../language.ts";
import { en } from "./later-en.ts";

/** The words of what loads on demand: the home page, the archive, replays, the result and the dialogs. */
export const words = defineMessages(en, { zh: () => import("./later-zh.ts") });
