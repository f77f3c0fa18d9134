import { load } from "../load.ts";
import { playsSound } from "../settings.ts";

type Synth = typeof import("./synth.ts");

let synth: Promise<Synth | undefined> | undefined;

/** The page is silent until the first tap or key, which is when the sounds are fetched. */
export function allowSoundAfterTap(): void {
  const allow = (): void => {
    synth ??= load(import("./synth.ts")).catch(() => undefined);
  };
  for (const type of ["pointerdown", "click", "keydown"]) addEventListener(type, allow, true);
}

/** Plays a short sound, with a light vibration where the device has one, unless the player has switched them off. */
export function playSound(name: Parameters<Synth["play"]>[0]): void {
  if (playsSound.peek() && !document.hidden) void synth?.then((loaded) => loaded?.play(name));
}
