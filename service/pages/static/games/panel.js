// What every game's panel has around its own controls: a heading, and the other ways to end a hand.

import { button, choice, notice } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { listed } from "../lib/format.js";
import { formSheet } from "../lib/sheet.js";
import { roundTo } from "./ahead.js";
import { enter } from "./parts/forms.js";
import { scoresForm, throwInForm } from "./parts/outcomes.js";
import { liveScene } from "./scene.js";

export function panel(ctx, kit) {
  const scene = liveScene(ctx, kit.follower);
  const findings = (scene.view && ctx.table.hand?.findings) || [];
  return h(
    ".game.stack",
    { key: scene.draft.stage },
    scene.view ? kit.during(scene) : [heading(scene), betweenHands(scene, kit)],
    findings.map((finding) => notice("warn", finding.detail)),
    scene.canRecord && otherWays(scene, kit),
  );
}

function heading(scene) {
  const { ctx, dealer, number, players, seated, canRecord } = scene;
  const resting = seated.filter((player) => !players.includes(player));
  const deals = dealer ? `${dealer} ${ctx.game.banked ? "holds the bank" : "deals"}` : "Choose a banker";
  const change = () => changeOpening(scene);
  return h(
    ".game-head",
    h("h2", `Hand ${number}`),
    canRecord ? button(h("span.clip", deals), change, { kind: "quiet small", icon: "edit" }) : dealer && h("span.muted.clip", deals),
    resting.length > 0 && h("p.hint", `${listed(resting)} ${resting.length > 1 ? "sit" : "sits"} out.`),
  );
}

function betweenHands(scene, kit) {
  const least = scene.rules.hand_size ?? scene.ctx.game.players.min;
  if (scene.players.length < least) return notice("warn", `A hand needs ${least} players. Seat more under Table.`);
  if (!scene.canRecord) return h("p.muted", "Waiting for the next hand.");
  return scene.dealer && kit.between(scene);
}

function changeOpening({ ctx, dealer, players, seated, rules }) {
  const { banked, players: sizes } = ctx.game;
  const [least, most] = [rules.hand_size ?? sizes.min, rules.hand_size ?? sizes.max];
  const opening = { dealer, players };
  const choose = (next) => {
    opening.dealer = next;
    if (seated.length > most) opening.players = roundTo(seated, next).slice(0, most);
  };
  return formSheet("The next hand", {
    fields: () => [
      choice({ label: banked ? "Banker" : "Dealer", options: seated, value: opening.dealer, onchange: choose }),
      seated.length > least &&
        choice({ label: "Dealt in", options: seated, many: true, value: opening.players, onchange: (next) => (opening.players = next) }),
    ],
    ready: () => opening.dealer && opening.players.length >= least && opening.players.length <= most,
    submit: () => {
      const everybody = opening.players.length === seated.length;
      ctx.draft.opening = { dealer: opening.dealer, ...(!everybody && { players: seated.filter((one) => opening.players.includes(one)) }) };
    },
    label: "Done",
  });
}

const otherWays = (scene, kit) =>
  h(
    ".game-foot",
    !kit.byScores && button("Enter scores instead", () => enter(scoresForm, scene, { type: "result" }), { kind: "quiet small" }),
    button("Throw in", () => enter(throwInForm, scene, { type: "throw_in" }), { kind: "quiet small" }),
  );
