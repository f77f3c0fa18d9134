import type { VNode } from "preact";
import type { Screen } from "../game.ts";
import { load } from "../load.ts";
import { progressOf } from "../saves/records.ts";
import { readSave } from "../saves/saves.ts";
import type { Session } from "../session/session.ts";
import { contestOf } from "../sharing/contest.ts";
import { readFragment } from "../sharing/fragment.ts";
import { challengeScreen } from "../sharing/invitation.tsx";

/** A puzzle's link with a fragment: a replay, or a challenge that leads to `content`. */
export async function sharedScreen(session: Session, content: VNode, { searchParams, hash }: URL): Promise<Screen> {
  const { entry, link, status } = session;
  const fragment = await readFragment(link, hash);
  if (typeof fragment !== "string" && fragment.moves) {
    return (await load(import("./replay.tsx"))).replayScreen(entry, searchParams, fragment.moves);
  }
  const isBegun = progressOf(readSave(link) ?? undefined, entry) !== "fresh";
  const notice = status === "playing" ? session.notice : undefined;
  return challengeScreen({ entry, contest: () => contestOf(session), content, isBegun, notice }, hash, fragment);
}
