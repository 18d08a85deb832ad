// What every game's panel has around its own controls: a heading, and the other ways to end a hand.

import { withSigns } from "../cards/written.js";
import { button, notice } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { listed } from "../lib/format.js";
import { formSheet } from "../lib/sheet.js";
import { dealtIn, handSizes } from "./ahead.js";
import { enter } from "./parts/forms.js";
import { scoresForm, throwInForm } from "./parts/outcomes.js";
import { liveScene } from "./scene.js";
import { makesAHand, seatingFields } from "./seating.js";

export function panel(ctx, kit) {
  const scene = liveScene(ctx, kit.follower);
  const findings = (scene.view && ctx.table.hand?.findings) || [];
  return h(
    ".game.stack",
    { key: scene.draft.stage },
    scene.view ? kit.during(scene) : [heading(scene), betweenHands(scene, kit)],
    findings.map((finding) => notice("warn", withSigns(finding.detail))),
    scene.canRecord && (scene.view || makesAHand(ctx, scene)) && otherWays(scene, kit),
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
  const { least } = handSizes(scene.ctx);
  if (scene.players.length < least) return notice("warn", `A hand needs ${least} players. Seat more under Table.`);
  if (!scene.canRecord) return h("p.muted", "Waiting for the next hand.");
  return scene.dealer && kit.between(scene);
}

function changeOpening({ ctx, place, dealer, players, seated }) {
  let seating = { dealer, players };
  return formSheet("The next hand", {
    fields: () => seatingFields(ctx, seated, seating, (next) => (seating = next)),
    ready: () => makesAHand(ctx, seating),
    submit: () => {
      // Unless they were picked, the players go on following the seats.
      const isUsual = seating.players.join() === dealtIn(ctx, seated, seating.dealer).join();
      ctx.draft.seatings = { ...ctx.draft.seatings, [place]: isUsual ? { dealer: seating.dealer } : seating };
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
