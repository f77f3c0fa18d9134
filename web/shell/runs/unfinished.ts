import type { Save } from "../saves/format.ts";
import { readSave, recentLinks } from "../saves/saves.ts";

/** The latest run at a path that is not over. */
export function unfinishedRun(path: string): { link: string; save: Save } | undefined {
  const runs = recentLinks().flatMap((link) => {
    const save = link.startsWith(`${path}?`) ? readSave(link) : null;
    return save && !save.outcome ? { link, save } : [];
  });
  return runs.sort((a, b) => b.save.changedAt - a.save.changedAt)[0];
}
