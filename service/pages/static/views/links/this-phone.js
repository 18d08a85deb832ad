// The links that this phone holds, and taking them to its home screen.

import { connection } from "../../data/api.js";
import * as keyring from "../../data/keyring.js";
import { may, session, signIn, signOut } from "../../data/session.js";
import { badge, button, notice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { t } from "../../lib/language.js";
import { confirmed, formSheet, sheet } from "../../lib/sheet.js";
import { showLink } from "../club/invite.js";
import { go, item, list, panel } from "../parts.js";
import { lockOut } from "./lock-out.js";
import { bearer } from "./words.js";

export const isInstalled = () => matchMedia("(display-mode: standalone)").matches;

/** The browser's own offer to install, where it makes one. @type {any} */
let installer = null;
addEventListener("beforeinstallprompt", (event) => {
  installer = event;
});

export function thisPhonePanel() {
  const held = keyring.links();
  return panel(
    t("This phone"),
    list([
      ...(held.length > 1 ? held.map(row) : []),
      item({ before: icon("qr"), title: t("Show my link"), onclick: showMyLink }),
      !isInstalled() &&
        item({ before: icon("download"), title: t("Add to the home screen"), onclick: install }),
      item({ before: icon("lock"), title: t("Sign out"), onclick: leave }),
    ]),
  );
}

/** @param {keyring.Link} link */
function row({ token, me, club }) {
  const who = bearer(me);
  const title = t("As {who}", { who });
  const use = () => (me.table_id ? go(`/tables/${me.table_id}`) : signIn(token));
  const forget = () =>
    confirmed(t("Forget this link?"), t("This phone will need to be given it again."), t("Forget it"), () =>
      keyring.drop(token),
    );
  const after =
    token === connection.token
      ? badge(t("In use"), "good")
      : [
          button(t("Use"), use, { kind: "small", "aria-label": t("Use the link as {who}", { who }) }),
          button(t("Forget"), forget, {
            kind: "small quiet",
            "aria-label": t("Forget the link as {who}", { who }),
          }),
        ];
  return item({ title, detail: club, after });
}

const showMyLink = () =>
  showLink(
    t("My link"),
    t("Whoever has this is signed in as {who}, so keep it to yourself.", { who: bearer(session.me) }),
    () => connection.token,
  );

async function leave() {
  const held = keyring.links().map(({ me }) => me.token_id);
  // With no connection, the worst is assumed.
  const { isLast } =
    may("owner") && (await lockOut(({ id }) => held.includes(id)).catch(() => ({ isLast: true })));
  return formSheet(t("Sign out?"), {
    fields: () => [
      h("p", t("This phone forgets its links, and you will need one to come back.")),
      isLast && notice("bad", t("Save your link first. It may be the only one that can run the club.")),
      button(t("Show my link"), showMyLink, { kind: "wide", icon: "qr" }),
    ],
    label: t("Sign out"),
    kind: "danger",
    submit: () => signOut(),
  });
}

function install() {
  const offer = installer;
  installer = null;
  if (offer) return offer.prompt();
  return sheet(t("Add to the home screen"), () => [
    h("p", t("On an iPhone, tap Share and then Add to Home Screen. On Android, look in the browser's menu.")),
    h(
      "p",
      t(
        "An iPhone keeps the app apart from Safari. If it asks you to sign in, copy your link and paste it there.",
      ),
    ),
    button(t("Show my link"), showMyLink, { kind: "wide", icon: "qr" }),
  ]);
}
