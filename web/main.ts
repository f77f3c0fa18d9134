import "./shell/styles/tokens.css";
import "./shell/styles/base.css";
import "./shell/styles/frame.css";
import "./shell/styles/parts.css";
import "./shell/styles/layout.css";
import { startApp } from "./shell/app.tsx";

// The service worker comes second, so that filling its cache never delays the first puzzle.
// Where there is none, or it is refused, the page simply needs the network.
void startApp().then(() => {
  if (import.meta.env.PROD) navigator.serviceWorker?.register("/service-worker.js").catch(() => {});
});
