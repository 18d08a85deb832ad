// Sign-in links, as QR codes for the other phones at the table.

import { post } from "../../data/api.js";
import { load } from "../../data/loading.js";
import { clubPath, session } from "../../data/session.js";
import { field, notice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t, tParts } from "../../lib/language.js";
import { sheet } from "../../lib/sheet.js";
import { loaded } from "../parts.js";

const isLoopback = (url) => /^(localhost|127\..*|\[::1\])$/.test(new URL(url).hostname);

export const address = () =>
  ((isLoopback(location.origin) && session.me.public_url) || location.origin).replace(/\/$/, "");

export function invite(to) {
  const text = t("Whoever scans this can follow the club's tables and raise a dispute, but not record.");
  return showLink(t("Follow on your phone"), text, async () => (await post(clubPath("/invitation"))).token, to);
}

/** Resolves to { link, image }. */
export async function drawLink(token, to) {
  const link = `${address()}/#token=${encodeURIComponent(token)}${to ? `&to=${to}` : ""}`;
  return { link, ...(await post("/qr-codes", { text: link })) };
}

export const unreachableNotice = () =>
  isLoopback(address()) &&
  notice(
    "warn",
    h(
      "p",
      tParts("Other phones cannot reach this address. Start the server with {option}.", {
        option: h("code", "--host 0.0.0.0"),
      }),
    ),
  );

export function showLink(title, text, token, to) {
  const code = load(async () => drawLink(await token(), to));
  return sheet(title, () =>
    loaded(code, ({ link, image }) => [
      h("img.qr-code", { src: image, alt: t("QR code of the sign-in link") }),
      h("p", text),
      unreachableNotice(),
      field(
        t("Sign-in link"),
        h("input.input", { value: link, readonly: true, onfocus: (event) => event.target.select() }),
      ),
    ]),
  );
}
