import { defineLocale } from "../../language.ts";

export const t = defineLocale({ en: () => import("./en.ts"), zh: () => import("./zh.ts") });
