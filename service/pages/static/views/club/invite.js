// Sign-in links, as QR codes for the other phones at the table.

import { post } from "../../data/api.js";
import { load } from "../../data/loading.js";
import { clubPath, session } from "../../data/session.js";
import { field, notice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { sheet } from "../../lib/sheet.js";
import { loaded } from "../parts.js";

const isLoopback = (url) => /^(localhost|127\..*|\[::1\])$/.test(new URL(url).hostname);

// One token an evening, however often the code is shown.
const viewerTokens = new Map();

export function invite(to) {
  async function viewerToken() {
    const path = clubPath("/tokens");
    if (!viewerTokens.get(path)) viewerTokens.set(path, (await post(path, { role: "viewer" })).token);
    return viewerTokens.get(path);
  }
  const text = "Whoever scans this can follow the club's tables and raise a dispute, but not record.";
  return showLink("Follow on your phone", text, viewerToken, to);
}

export const forgetInvitations = () => viewerTokens.clear();

export function showLink(title, text, token, to) {
  const address = (isLoopback(location.origin) && session.me.public_url) || location.origin;
  const code = load(async () => {
    const link = `${address.replace(/\/$/, "")}/#token=${await token()}${to ? `&to=${to}` : ""}`;
    return { link, ...(await post("/qr-codes", { text: link })) };
  });
  return sheet(title, () =>
    loaded(code, ({ link, image }) => [
      h("img.qr-code", { src: image, alt: "QR code of the sign-in link" }),
      h("p", text),
      isLoopback(address) &&
        notice(
          "warn",
          h(
            "p",
            "Other phones cannot reach this address. Start the server with ",
            h("code", "--host 0.0.0.0"),
            ".",
          ),
        ),
      field(
        "Sign-in link",
        h("input.input", { value: link, readonly: true, onfocus: (event) => event.target.select() }),
      ),
    ]),
  );
}
