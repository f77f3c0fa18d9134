import { languageOf } from "../../worker/kit/language.ts";
import { en } from "./en.ts";
import { zh } from "./zh.ts";

/** Read ahead of the other arguments, so that a fault in those is explained in it too. */
export const language = languageOf(process.argv.join(" ").match(/ --lang[ =](\S+)/)?.[1]);

/** What the command line itself says. Its help, like the API reference, is in English. */
export const t = { en, zh }[language];
