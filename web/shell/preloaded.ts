// What the server wrote into the document to save round trips. The page works without any of it, as it does offline.

import type { FirstAnswer } from "../../worker/http/first-answers.ts";
import { hasFragment } from "./puzzle-ref.ts";

let answers: FirstAnswer[] = [];

export function readPreloads(): void {
  answers = JSON.parse(document.getElementById("first-answers")?.textContent ?? "[]");
  const files = document.querySelector<HTMLTemplateElement>("#for-fragment");
  if (files && hasFragment(location.hash)) document.head.append(files.content);
}

/** The answer to this very request, if the document has it. Each is given once, since the server may have drawn a seed. */
export function firstAnswer(url: string, { body }: RequestInit): Response | undefined {
  const found = answers.find((first) => first.url === url && first.body === body);
  answers = answers.filter((first) => first !== found);
  return found && new Response(JSON.stringify(found.answer), { headers: { "content-type": "application/json" } });
}
