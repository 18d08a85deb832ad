import "./lib/older-phones.js";
import { OutOfReach, Refused, connection } from "./data/api.js";
import { followTheSession } from "./data/feed.js";
import { flush, retryForbidden } from "./data/outbox.js";
import { signing } from "./data/session.js";
import { mount, redraw } from "./lib/dom.js";
import { closeSheets } from "./lib/sheet.js";
import { countDoubleTapsOnce } from "./lib/taps.js";
import { toast } from "./lib/toast.js";
import { currentPage, leavePage } from "./routes.js";
import { arrival, arrive, takeToken } from "./views/links/arriving.js";
import { waiting } from "./views/parts.js";
import { inPlainWords } from "./views/refusals.js";
import { signInPage } from "./views/sign-in.js";

const RETRY_EVERY = 1000;
const signInView = signInPage();

function app() {
  followTheSession();
  if (signing.ready && !arrival.isUnderWay) return currentPage();
  leavePage();
  closeSheets();
  return connection.token || arrival.isUnderWay ? waiting() : signInView();
}

addEventListener("hashchange", () => {
  const token = takeToken(location.hash);
  if (token) arrive(token);
  closeSheets();
  redraw();
  scrollTo(0, 0);
  queueMicrotask(() => document.querySelector("h1")?.focus({ preventScroll: true }));
});

addEventListener("unhandledrejection", (event) => {
  if (event.reason instanceof Refused || event.reason instanceof OutOfReach) event.preventDefault();
  // A link that has stopped working is explained on the page.
  if (event.reason.status !== 401) toast(event.reason.message, "bad");
});

// Another tab has changed the outbox.
addEventListener("storage", redraw);
addEventListener("online", flush);
signing.events.addEventListener("entered", retryForbidden);
setInterval(flush, RETRY_EVERY);

connection.inPlainWords = inPlainWords;
countDoubleTapsOnce();
arrive(takeToken(location.hash));
mount(document.getElementById("app"), app);

// Its address changes with the edition, which makes the browser install it afresh. The app works without it.
const edition = /app@(\w+)/.exec(import.meta.url)?.[1];
navigator.serviceWorker?.register(`/offline.js?edition=${edition}`).catch(() => {});
