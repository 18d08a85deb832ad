// Evidence by playing a hand over: the game's own panel, with the actions collected instead of recorded.

import { button, notice } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t, tn } from "../lib/language.js";
import { sheet } from "../lib/sheet.js";
import { liveScene } from "./scene.js";

export function rehearse(ctx, hand, kit) {
  const told = [];
  const seats = [...new Set([...hand.players, hand.dealer])].map((name) => ({ name }));
  const stage = {
    table: { ...ctx.table, seats, next_dealer: hand.dealer, hand: null, accounts: { pot: 0 } },
    game: ctx.game,
    canRecord: true,
    pending: told,
    draft: {},
    record: async (actions) => Boolean(told.push(...[actions].flat())),
  };
  const play = () => {
    const scene = { ...liveScene(stage, kit.follower), rehearsal: true };
    if (scene.view) return kit.during(scene);
    return told.length ? notice("good", t("That is the whole hand.")) : kit.between(scene);
  };
  return sheet(t("Play hand {number} over", { number: hand.number }), (close) => [
    h(".game.stack", { key: told.length > 0 }, play()),
    h(
      ".pair.game-submit",
      button(t("Take back"), () => told.pop(), { icon: "undo", disabled: !told.length }),
      button(told.length ? tn("Add {count} entry", "Add {count} entries", told.length) : t("Add"), () => close(told), { kind: "primary", disabled: !told.length }),
    ),
  ]);
}
