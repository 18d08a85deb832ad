// Evidence by playing a hand over: the game's own panel, with the actions collected instead of recorded.

import { button, notice } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { plural } from "../lib/format.js";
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
    return told.length ? notice("good", "That is the whole hand.") : kit.between(scene);
  };
  return sheet(`Play hand ${hand.number} over`, (close) => [
    h(".game.stack", { key: told.length > 0 }, play()),
    h(
      ".pair.game-submit",
      button("Take back", () => told.pop(), { icon: "undo", disabled: !told.length }),
      button(told.length ? `Add ${plural(told.length, "entry", "entries")}` : "Add", () => close(told), { kind: "primary", disabled: !told.length }),
    ),
  ]);
}
