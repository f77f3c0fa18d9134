import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { hasAttention } from "../embedded.ts";
import type { Outcome } from "../history/results.ts";
import { playSound } from "../ui/sound.ts";
import "./result.css";

interface EndingProps {
  status: Outcome["status"];
  title: string;
  /** The game's own measure, in words. */
  measure?: string;
  /** What to compare the measure with. */
  beside?: string;
  facts: readonly string[];
  /** Has the game ended just now? Only then is a win celebrated. */
  isFresh?: boolean;
  /** The buttons, and whatever follows them. */
  children: ComponentChildren;
}

/** Each scrap has its own direction, reach and colour. Steps of the golden ratio spread them evenly. */
const SCRAPS = Array.from({ length: 36 }, (_, i) => ({
  "--across": i / 35 - 0.5,
  "--up": (i * 0.618) % 1,
  "--hue": i * 97,
}));

function Confetti(): VNode {
  useLayoutEffect(() => playSound("win"), []);
  return (
    <div class="confetti">
      {SCRAPS.map((style, place) => (
        <i key={place} style={style} />
      ))}
    </div>
  );
}

/** The card on which every game ends. It takes the focus, since the keys that were in use have gone. */
export function Ending({ status, title, measure, beside, facts, isFresh, children }: EndingProps): VNode {
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // A finished game in a frame must not pull its host's page to it.
    if (!hasAttention) return;
    card.current?.focus({ preventScroll: true });
    card.current?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <>
      <section ref={card} class={`card result ${status}`} tabIndex={-1} aria-labelledby="outcome">
        <h2 id="outcome">{title}</h2>
        {measure && (
          <div class="measure">
            <b>{measure}</b> {beside && <span class="muted">{beside}</span>}
          </div>
        )}
        <p>{facts.map((fact, place) => [place > 0 && " · ", <span key={fact}>{fact}</span>])}</p>
        {children}
      </section>
      {isFresh && status === "won" && <Confetti />}
    </>
  );
}
