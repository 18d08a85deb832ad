// What every game's panel has around its own controls: a heading, and the other ways to end a hand.

import { withSigns } from "../cards/written.js";
import { button, notice } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { listed } from "../lib/format.js";
import { t, tn } from "../lib/language.js";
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
  const deals = !dealer ? t("Choose a banker") : ctx.game.banked ? t("{player} holds the bank", { player: dealer }) : t("{player} deals", { player: dealer });
  const change = () => changeOpening(scene);
  return h(
    ".game-head",
    h("h2", t("Hand {number}", { number })),
    canRecord ? button(h("span.clip", deals), change, { kind: "quiet small", icon: "edit" }) : dealer && h("span.muted.clip", deals),
    resting.length > 0 && h("p.hint", tn("{players} sits out.", "{players} sit out.", resting.length, { players: listed(resting) })),
  );
}

function betweenHands(scene, kit) {
  const { least } = handSizes(scene.ctx);
  if (scene.players.length < least) return notice("warn", t("A hand needs {least} players. Seat more under Table.", { least }));
  if (!scene.canRecord) return h("p.muted", t("Waiting for the next hand."));
  return scene.dealer && kit.between(scene);
}

function changeOpening({ ctx, place, dealer, players, seated }) {
  let seating = { dealer, players };
  return formSheet(t("The next hand"), {
    fields: () => seatingFields(ctx, seated, seating, (next) => (seating = next)),
    ready: () => makesAHand(ctx, seating),
    submit: () => {
      // Unless they were picked, the players go on following the seats.
      const isUsual = seating.players.join() === dealtIn(ctx, seated, seating.dealer).join();
      ctx.draft.seatings = { ...ctx.draft.seatings, [place]: isUsual ? { dealer: seating.dealer } : seating };
    },
    label: t("Done"),
  });
}

const otherWays = (scene, kit) =>
  h(
    ".game-foot",
    !kit.byScores && button(t("Enter scores instead"), () => enter(scoresForm, scene, { type: "result" }), { kind: "quiet small" }),
    button(t("Throw in"), () => enter(throwInForm, scene, { type: "throw_in" }), { kind: "quiet small" }),
  );
