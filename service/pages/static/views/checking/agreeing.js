// Agreeing a hand or the closing totals. None of it goes through the outbox, so none of it can hold up play.

import { get, post } from "../../data/api.js";
import { onChange } from "../../data/feed.js";
import { loadFor } from "../../data/loading.js";
import { clubPath, session } from "../../data/session.js";
import { button, notice } from "../../lib/controls.js";
import { h, redraw } from "../../lib/dom.js";
import { listed, money, score } from "../../lib/format.js";
import { icon } from "../../lib/icons.js";
import { t } from "../../lib/language.js";
import { own, panel } from "../parts.js";

/**
 * @typedef {Record<string, number>} Amounts
 * @typedef {{ scores: Amounts, money?: Amounts }} Score
 * @typedef {{ player: string, hand: number | null, stands: boolean }} Agreement
 * @typedef {{ number: number, version: number, status: string, scores: Amounts }} Hand
 */

// A thumb that is already on its way cannot have read figures that changed under it.
const TIME_TO_READ = 1000;

/**
 * Who has agreed what at the sitting's table, and the parts of its pages that show it.
 * @type {(sitting: any, signal: AbortSignal) => Record<"ofHand" | "ofTotals" | "mark", (hand: Hand) => unknown>}
 */
export function agreeing(sitting, signal) {
  /** Moves in an open hand change nothing that can have been agreed. */
  const stage = () =>
    sitting.table.hand
      ? sitting.hands.map((/** @type {Hand} */ hand) => hand.status === "open" || hand.version).join()
      : sitting.table.version;
  const read = loadFor(stage, () => get(`${sitting.path}/agreements`));
  onChange(session.club?.id, () => sitting.table && read().reload(), signal);
  let shown = { address: "", figures: "", since: -Infinity };

  /** @type {(hand: number | null) => Agreement[]} */
  const said = (hand) =>
    (read().error ? [] : (read().value?.items ?? [])).filter(
      (/** @type {Agreement} */ one) => one.hand === hand,
    );

  /** @param {string} figures */
  function hasJustChanged(figures) {
    if (shown.address !== location.hash) shown = { address: location.hash, figures, since: -Infinity };
    else if (shown.figures !== figures) {
      shown = { address: location.hash, figures, since: performance.now() };
      setTimeout(redraw, TIME_TO_READ + 50);
    }
    return performance.now() - shown.since < TIME_TO_READ;
  }

  /** @type {(route: string, body: object) => Promise<unknown>} */
  const send = (route, body) =>
    post(clubPath(route), { table: sitting.id, ...body }).finally(() =>
      Promise.all([sitting.refresh(), read().reload()]),
    );

  /** @type {(title: string, hand: number | null, figures: Score) => unknown} */
  function view(title, hand, figures) {
    const { player } = session.me;
    const mayAgree = own(sitting.table.balances, player) !== undefined && !sitting.table.withdrawn;
    if (!(mayAgree || said(hand).length)) return null;
    const names = (/** @type {boolean} */ stands) =>
      said(hand)
        .filter((one) => one.stands === stands)
        .map((one) => one.player);
    const [agreed, overtaken] = [names(true), names(false)];
    const disabled =
      hasJustChanged(JSON.stringify([hand, figures, agreed.includes(player)])) || !read().value;
    return panel(
      title,
      h(
        "ul.agreeing",
        Object.keys(figures.scores).map((name) => line(name, figures, agreed.includes(name))),
      ),
      overtaken.length > 0 &&
        notice(
          "warn",
          t("Not agreed: this has changed since {players} agreed it.", { players: listed(overtaken) }),
        ),
      h(
        ".row",
        h(
          "p.hint.grow",
          agreed.length
            ? t("Agreed by {players}.", { players: listed(agreed) })
            : t("Nobody has agreed these scores yet."),
        ),
        mayAgree &&
          (agreed.includes(player)
            ? button(t("Take mine back"), () => send("/retractions", { hand }), {
                kind: "quiet small",
                disabled,
              })
            : button(t("I agree"), () => send("/agreements", { hand, ...figures }), {
                kind: "primary small",
                icon: "check",
                disabled,
              })),
      ),
    );
  }

  return {
    ofHand: ({ number, status, scores }) =>
      status !== "open" && view(t("Agreeing hand {hand}", { hand: number }), number, { scores }),
    ofTotals: () => read().value?.totals && view(t("Agreeing the totals"), null, read().value.totals),
    /** For the hand's row in the score sheet. */
    mark({ number }) {
      const all = said(number);
      if (!all.length) return null;
      const agreed = all.filter(({ stands }) => stands).map(({ player }) => player);
      const text = agreed.length
        ? t("Agreed by {players}", { players: listed(agreed) })
        : t("Changed since it was agreed");
      const tone = agreed.length ? "gain" : "loss";
      return h(
        "span.mark",
        { class: tone, title: text, role: "img", "aria-label": text },
        icon(agreed.length ? "check" : "close"),
      );
    },
  };
}

/** @type {(name: string, figures: Score, hasAgreed: boolean) => unknown} */
function line(name, figures, hasAgreed) {
  const won = own(figures.money, name);
  return h(
    "li",
    { key: name },
    h("span.grow", name, hasAgreed && h("span.mark.gain", icon("check"))),
    h("b", score(figures.scores[name])),
    won !== undefined && h("span.score", money(won, session.club, "exceptZero")),
  );
}
