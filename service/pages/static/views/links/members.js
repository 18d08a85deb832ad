// A sheet to print and cut up, with each member's own link.

import { post } from "../../data/api.js";
import { clubPath, may, refreshClub, session } from "../../data/session.js";
import { button, choice, toggle } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { drawLink, unreachableNotice } from "../club/invite.js";
import { bound } from "../fields.js";
import { empty, panel, waiting } from "../parts.js";

/** @typedef {{ player: string, image: string }} Slip */

/** @param {{ signal: AbortSignal }} page */
export function memberLinksPage({ signal }) {
  if (!may("owner")) return () => empty(t("Only an owner can make links."));
  const form = { everybody: true, players: [] };
  /** @type {Slip[] | null} */
  let slips = null;
  let isBusy = false;
  refreshClub();

  async function make() {
    isBusy = true;
    try {
      slips = await drawn(form.everybody ? null : form.players, signal);
    } finally {
      isBusy = false;
    }
  }

  /** @type {() => { name: string, anonymised: boolean }[]} */
  const members = () => session.players;
  const choosing = () =>
    panel(
      t("Links for the members"),
      h(
        "p",
        t("Each member gets a QR code that signs a phone in as them, to follow the club but not to record."),
      ),
      toggle({ label: t("Everybody"), ...bound(form, "everybody") }),
      !form.everybody &&
        choice({
          label: t("Members"),
          many: true,
          options: members().flatMap(({ name, anonymised }) => (anonymised ? [] : name)),
          ...bound(form, "players"),
        }),
      h("p.hint", t("Making the sheet again gives the same codes, but for those that you have revoked.")),
      button(t("Make the sheet"), make, {
        kind: "primary wide",
        disabled: !(form.everybody || form.players.length),
      }),
    );
  return () => (isBusy ? waiting() : slips ? printable(slips) : choosing());
}

/** @type {(players: string[] | null, signal: AbortSignal) => Promise<Slip[]>} */
async function drawn(players, signal) {
  const slips = [];
  for (const { player, token } of (await post(clubPath("/member-links"), { players })).items) {
    if (signal.aborted) break;
    slips.push({ player, image: (await drawLink(token)).image });
  }
  return slips.sort((one, other) => one.player.localeCompare(other.player));
}

/** @param {Slip[]} slips */
const printable = (slips) => [
  h(
    ".stack.off-paper",
    h(
      ".page-head",
      h("h2", t("Links for the members")),
      button(t("Print"), () => print(), { kind: "primary", icon: "sheet" }),
    ),
    unreachableNotice(),
    slips.length
      ? h("p.hint", t("Cut the sheet up: whoever scans a code is signed in as that member."))
      : empty(t("The club has no players yet.")),
  ),
  h("ul.slips", slips.map(slip)),
];

/** @param {Slip} slip */
const slip = ({ player, image }) =>
  h(
    "li",
    h("b", player),
    h("img", { src: image, alt: t("QR code of {player}'s link", { player }) }),
    h("span", session.club.name),
    h("small", t("Scan it with your phone's camera, and keep it to yourself.")),
  );
