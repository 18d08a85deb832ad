// The links that this phone holds, and taking them to its home screen.

import { connection } from "../../data/api.js";
import * as keyring from "../../data/keyring.js";
import { may, session, signIn, signOut } from "../../data/session.js";
import { badge, button, notice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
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
    "This phone",
    list([
      ...(held.length > 1 ? held.map(row) : []),
      item({ before: icon("qr"), title: "Show my link", onclick: showMyLink }),
      !isInstalled() && item({ before: icon("download"), title: "Add to the home screen", onclick: install }),
      item({ before: icon("lock"), title: "Sign out", onclick: leave }),
    ]),
  );
}

/** @param {keyring.Link} link */
function row({ token, me, club }) {
  const title = `As ${bearer(me)}`;
  const use = () => (me.table_id ? go(`/tables/${me.table_id}`) : signIn(token));
  const forget = () =>
    confirmed("Forget this link?", "This phone will need to be given it again.", "Forget it", () =>
      keyring.drop(token),
    );
  const after =
    token === connection.token
      ? badge("In use", "good")
      : [
          button("Use", use, { kind: "small", "aria-label": `Use the link as ${bearer(me)}` }),
          button("Forget", forget, { kind: "small quiet", "aria-label": `Forget the link as ${bearer(me)}` }),
        ];
  return item({ title, detail: club, after });
}

const showMyLink = () =>
  showLink(
    "My link",
    `Whoever has this is signed in as ${bearer(session.me)}, so keep it to yourself.`,
    () => connection.token,
  );

async function leave() {
  const held = keyring.links().map(({ me }) => me.token_id);
  // With no connection, the worst is assumed.
  const { isLast } =
    may("owner") && (await lockOut(({ id }) => held.includes(id)).catch(() => ({ isLast: true })));
  return formSheet("Sign out?", {
    fields: () => [
      h("p", "This phone forgets its links, and you will need one to come back."),
      isLast && notice("bad", "Save your link first. It may be the only one that can run the club."),
      button("Show my link", showMyLink, { kind: "wide", icon: "qr" }),
    ],
    label: "Sign out",
    kind: "danger",
    submit: () => signOut(),
  });
}

function install() {
  const offer = installer;
  installer = null;
  if (offer) return offer.prompt();
  return sheet("Add to the home screen", () => [
    h("p", "On an iPhone, tap Share and then Add to Home Screen. On Android, look in the browser's menu."),
    h(
      "p",
      "An iPhone keeps the app apart from Safari. If it asks you to sign in, copy your link and paste it there.",
    ),
    button("Show my link", showMyLink, { kind: "wide", icon: "qr" }),
  ]);
}
