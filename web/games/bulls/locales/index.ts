import { defineMessages } from "../../../shell/language.ts";
import { en } from "./en.ts";

export const t = defineMessages(en, { zh: () => import("./zh.ts") });
