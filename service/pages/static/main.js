import "./lib/older-phones.js";
import { OutOfReach, Refused, connection } from "./data/api.js";
import { flush } from "./data/outbox.js";
import { session, signIn } from "./data/session.js";
import { mount, redraw } from "./lib/dom.js";
import { closeSheets } from "./lib/sheet.js";
import { countDoubleTapsOnce } from "./lib/taps.js";
import { toast } from "./lib/toast.js";
import { currentPage } from "./routes.js";
import { waiting } from "./views/parts.js";
import { signInPage } from "./views/sign-in.js";

const RETRY_EVERY = 1000;
const signInView = signInPage();

function app() {
  if (session.me) return currentPage();
  return connection.token ? waiting() : signInView();
}

/** A sign-in link is `/#token=…&to=/tables/…`. The token leaves the address bar and the history at once. */
function followLink() {
  const link = new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B"));
  if (!link.has("token")) return false;
  history.replaceState(null, "", `/#${link.get("to") ?? "/"}`);
  signIn(link.get("token"));
  return true;
}

addEventListener("hashchange", () => {
  followLink();
  closeSheets();
  redraw();
  scrollTo(0, 0);
  queueMicrotask(() => document.querySelector("h1")?.focus({ preventScroll: true }));
});

addEventListener("unhandledrejection", (event) => {
  if (event.reason instanceof Refused || event.reason instanceof OutOfReach) event.preventDefault();
  toast(event.reason.message, "bad");
});

// Another tab has changed the outbox.
addEventListener("storage", redraw);
addEventListener("online", flush);
setInterval(flush, RETRY_EVERY);

countDoubleTapsOnce();
if (!followLink()) signIn();
mount(document.getElementById("app"), app);

// Its address changes with the edition, which makes the browser install it afresh. The app works without it.
const edition = /app@(\w+)/.exec(import.meta.url)?.[1];
navigator.serviceWorker?.register(`/offline.js?edition=${edition}`).catch(() => {});
