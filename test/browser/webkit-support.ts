// Drives WebKit through the screen, over W3C WebDriver. Playwright can drive only a build of its own.

import { expect } from "vitest";
import { startWebKit } from "../../scripts/webkit.ts";

export const KEYS = { enter: "\ue007", escape: "\ue00c", control: "\ue009" };
/** Longer than the page takes two taps in one place for a double tap. */
const TAP_GAP_MS = 400;

/** In the page: the middle or the corner of the topmost element that matches, once it can be tapped there. */
function locate(selector, name, isCorner) {
  for (const element of document.querySelectorAll(selector)) {
    if (name && (element.ariaLabel ?? element.textContent).trim() !== name) continue;
    element.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = element.getBoundingClientRect();
    const point = (isCorner ? [x + 7, y + 14] : [x + width / 2, y + height / 2]).map(Math.round);
    const isStill = !element.getAnimations().some(({ playState }) => playState === "running");
    const isOpen = !element.matches(":disabled, [aria-disabled=true]");
    if (isStill && isOpen && element.contains(document.elementFromPoint(...point))) return point;
  }
  return null;
}

/** In the page: notes what it throws from now on. */
function watchFaults() {
  window.faults = [];
  addEventListener("error", ({ message }) => faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));
  addEventListener("securitypolicyviolation", ({ violatedDirective }) => faults.push(violatedDirective));
}

/** One window, as narrow as WebKitGTK allows. It has a mouse and a keyboard, and keeps nothing when it closes. */
export async function openWebKit() {
  const { url, stop } = await startWebKit();
  async function send(path, body, method = "POST") {
    const response = await fetch(url + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${value.error} ${value.message}`);
    return value;
  }
  const session = `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
  await send(`${session}/window/rect`, { width: 447, height: 740 });
  const act = (source) => send(`${session}/actions`, { actions: [{ id: source.type, ...source }] });
  const run = (script, ...args) =>
    send(`${session}/execute/sync`, { script: `return (${script})(...arguments)`, args });
  const textOf = (selector) => run((css) => document.querySelector(css)?.textContent ?? "", selector);
  const expectNoFaults = async () => expect(await run(() => window.faults?.splice(0) ?? [])).toEqual([]);
  let last = { point: [0, 0], time: 0 };

  return {
    run,
    expectNoFaults,
    /** Waits until the element shows this text. */
    sees: (text, selector = "body") => expect.poll(() => textOf(selector)).toContain(text),
    async visit(link) {
      await expectNoFaults();
      await send(`${session}/url`, { url: link });
      await run(watchFaults);
      await expect.poll(() => textOf("h1")).not.toBe("");
    },
    /** Taps a button or link by its name, or else what matches `css`. */
    async tap(name, { css = "button, a", isCorner = false } = {}) {
      let point = null;
      const find = async () => (point = await run(locate, css, name, isCorner));
      await expect.poll(find, { message: `Nothing to tap for ${name ?? css}` }).not.toBeNull();
      const [x, y] = point;
      const isNear = Math.hypot(x - last.point[0], y - last.point[1]) < 8;
      const pause = { type: "pause", duration: isNear ? Math.max(last.time + TAP_GAP_MS - Date.now(), 0) : 0 };
      const click = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
      await act({ type: "pointer", actions: [pause, { type: "pointerMove", x, y, duration: 0 }, ...click] });
      last = { point, time: Date.now() };
    },
    async type(keys, held) {
      const strokes = [...keys].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
      const [down, up] = ["keyDown", "keyUp"].map((type) => (held ? [{ type, value: held }] : []));
      await act({ type: "key", actions: [...down, ...strokes, ...up] });
    },
    close: () => send(session, undefined, "DELETE").finally(stop),
  };
}
