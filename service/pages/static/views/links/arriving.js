// Opening the app, by a link or without one. A link never takes away what the phone could do before, unasked.

import { OutOfReach, Refused } from "../../data/api.js";
import * as keyring from "../../data/keyring.js";
import { REVOKED, session, signIn, signing } from "../../data/session.js";
import * as storage from "../../data/storage.js";
import { button } from "../../lib/controls.js";
import { h, redraw } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { sheet } from "../../lib/sheet.js";
import { toast } from "../../lib/toast.js";
import { bearer } from "./words.js";

/** @typedef {keyring.Link} Link */

const UNKNOWN = t("That link is not known here, or has been revoked.");

export const arrival = { isUnderWay: false };

signing.events.addEventListener("fallen back", () =>
  tell(
    t("Your link no longer works"),
    t("This phone had another, so you are now signed in as {who}.", { who: bearer(session.me) }),
  ),
);

/** @type {(title: string, text: string) => Promise<unknown>} */
const tell = (title, text) =>
  sheet(title, (/** @type {() => void} */ close) => [
    h("p", text),
    button(t("Carry on"), () => close(), { kind: "primary wide" }),
  ]);

/**
 * A sign-in link is `/#token=…&to=/tables/…`. Reading one goes to its page, which takes the token out of the
 * address bar and the history at once.
 * @param {string} text
 */
export function takeToken(text) {
  const link = new URLSearchParams(text.trim().replace(/^.*?#/, "").replaceAll("+", "%2B"));
  if (link.has("token")) history.replaceState(null, "", `/#${link.get("to") ?? "/"}`);
  return link.get("token");
}

/** @param {string | null} token */
export async function arrive(token) {
  const own = storage.read("token");
  // At once, since the server may be out of reach.
  if (own && (!token || token === own)) {
    openOnItsTable(keyring.links().find((link) => link.token === own));
    return signIn(own);
  }
  arrival.isUnderWay = true;
  redraw();
  const { offered, failure } = await examine(token);
  const before = keyring.links().find((link) => link.token === own) ?? keyring.links()[0];
  if (offered) keyring.hold(offered);
  openOnItsTable(offered ?? before);
  const chosen = offered ? keyring.preferred(offered, before)?.token : (own ?? before?.token);
  const signedIn = chosen && signIn(chosen, offered?.me.club_id ?? undefined);
  if (!chosen) signing.failure = failure;
  arrival.isUnderWay = false;
  redraw();
  await signedIn;
  if (!signing.ready) return;
  if (failure) {
    const still = t("You are signed in as {who}.", { who: bearer(session.me) });
    return tell(t("That link did not work"), `${failure} ${still}`);
  }
  if (offered && before) await explain(offered, before);
}

/** @type {(token: string | null) => Promise<{ offered?: Link, failure?: string }>} */
async function examine(token) {
  try {
    const wereAllRevoked = await keyring.recover();
    return token
      ? { offered: await keyring.examine(token) }
      : { failure: wereAllRevoked ? REVOKED : undefined };
  } catch (/** @type {any} */ error) {
    if (!(error instanceof Refused || error instanceof OutOfReach)) reportError(error);
    return { failure: error.status === 401 ? UNKNOWN : error.message };
  }
}

/** @param {Link | undefined} link */
function openOnItsTable(link) {
  if (link?.me.table_id && ["", "#/"].includes(location.hash))
    history.replaceState(null, "", `/#/tables/${link.me.table_id}`);
}

/** @type {(offered: Link, before: Link) => Promise<void>} */
async function explain(offered, before) {
  const { me } = session;
  if (offered.me.table_id) return;
  const isTaken = me.token_id === offered.me.token_id;
  if (!isTaken && offered.me.player && offered.me.player !== me.player) await offerToChange(offered);
  else if (me.token_id !== before.me.token_id)
    toast(t("Now signed in as {who}. Your earlier link is under Club.", { who: bearer(me) }));
  else if (!isTaken) toast(t("You are still signed in as {who}.", { who: bearer(me) }));
}

/** A member's link says who they are, which a stronger link may not. @param {Link} offered */
async function offerToChange(offered) {
  const [now, then] = [bearer(session.me), bearer(offered.me)];
  const changes = await sheet(t("Change links?"), (/** @type {(answer: boolean) => void} */ close) => [
    h(
      "p",
      t("You are signed in as {who}, and this link can do less. The phone keeps both, under Club.", {
        who: now,
      }),
    ),
    button(t("Stay as {who}", { who: now }), () => close(false), { kind: "primary wide" }),
    button(t("Change to {who}", { who: then }), () => close(true), { kind: "wide" }),
  ]);
  if (changes) await signIn(offered.token);
}
