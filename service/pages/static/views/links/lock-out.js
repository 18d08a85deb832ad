// The API lets an owner end the last owner's link. The pages say what that means first.

import { items } from "../../data/api.js";
import { clubPath, session } from "../../data/session.js";
import { notice } from "../../lib/controls.js";
import { t } from "../../lib/language.js";

/** @typedef {{ id: string, role: string, player: string | null, revoked_at: string | null }} Token */

/** @type {() => Promise<Token[]>} */
export const liveTokens = async () =>
  (await items(clubPath("/tokens"))).filter((/** @type {Token} */ token) => !token.revoked_at);

/**
 * What ending these links does to whoever ends them, by the club's links as they are at this moment.
 * @type {(ends: (token: Token) => boolean) => Promise<{ isOwn: boolean, isLast: boolean }>}
 */
export async function lockOut(ends) {
  const owners = (await liveTokens()).filter(({ role }) => role === "owner");
  const isOwn = owners.some((token) => token.id === session.me.token_id && ends(token));
  return { isOwn, isLast: isOwn && owners.every(ends) };
}

const LAST = t(
  "This locks you out, and leaves the club with no owner's link. Only whoever runs the server could make another. Make a new owner's link first, and open it.",
);
const OWN = t(
  "This ends the link that you are signed in with. You will need another owner's link to run the club.",
);

/** A view of the warning, if one is due. @type {(ends: (token: Token) => boolean) => Promise<(() => Node) | null>} */
export async function lockOutWarning(ends) {
  const { isOwn, isLast } = await lockOut(ends);
  return isOwn ? () => notice("bad", isLast ? LAST : OWN) : null;
}
