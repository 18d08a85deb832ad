import { patch } from "../../data/api.js";
import { clubPath, enterClub, may, refreshClub, session } from "../../data/session.js";
import { select, textField } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { t } from "../../lib/language.js";
import { formSheet } from "../../lib/sheet.js";
import { bound } from "../fields.js";
import { languageSwitch } from "../language-switch.js";
import { thisPhonePanel } from "../links/this-phone.js";
import { changeZone, spokenZone } from "../money/seasons.js";
import { columns, item, list, panel } from "../parts.js";
import { backupsPanel } from "./backups.js";
import { newClubForm } from "./first-run.js";
import { playersPanel } from "./players.js";
import { tokensPanel } from "./tokens.js";

export function clubPage({ signal }) {
  const tokens = may("owner") && tokensPanel(signal);
  const backups = may("owner") && backupsPanel();
  refreshClub();
  return () =>
    columns(playersPanel(), [
      tokens && tokens(),
      backups && backups(),
      settings(),
      panel(t("Language"), languageSwitch()),
      thisPhonePanel(),
    ]);
}

export function newClubPage() {
  const form = newClubForm();
  return () => h(".panel.narrow", form());
}

function settings() {
  const { me, clubs, club } = session;
  const errand = (picture, title, how) => item({ before: icon(picture), title, ...how });
  const options = clubs.map(({ id, name }) => ({ value: id, label: name }));
  return panel(
    t("This club"),
    clubs.length > 1 && select({ label: t("Club"), options, value: club.id, onchange: enterClub }),
    list([
      may("recorder") && errand("upload", t("Import score sheets"), { href: "#/import" }),
      may("owner") && errand("cards", t("The club's own games"), { href: "#/games" }),
      may("owner") && errand("edit", t("Rename the club"), { onclick: rename }),
      may("owner") && errand("clock", t("Time zone"), { detail: spokenZone(club.time_zone), onclick: changeZone }),
      me.admin && errand("plus", t("Start another club"), { href: "#/new-club" }),
      errand("sheet", t("For programmers: the API"), { href: "/docs" }),
    ]),
  );
}

function rename() {
  const form = { name: session.club.name };
  return formSheet(t("Rename the club"), {
    fields: () =>
      textField({ label: t("Name"), required: true, maxlength: 60, autofocus: true, ...bound(form, "name") }),
    submit: () => patch(clubPath(), form).then(() => enterClub()),
  });
}
