// Speculation: the best trump and the pot, everybody's stack, and the next card to turn.

import { back, face, tiles } from "../../cards/faces.js";
import { STANDARD_PACK, theCard } from "../../cards/pack.js";
import { picker } from "../../cards/picker.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { number } from "../../lib/format.js";
import { t, tn } from "../../lib/language.js";
import { working } from "../../views/table/scores.js";
import { felt, figure, prompt, turnPrompt } from "../parts/felt.js";
import { askWhich, enter, inline } from "../parts/forms.js";
import * as follower from "./follower.js";
import { beats, seatOf, unseen } from "./follower.js";
import { forms } from "./forms.js";

export const speculation = { follower, forms, between, during, laid: ({ draft }) => [draft.spare?.cards ?? []] };

function between({ record, dealer }) {
  const label = t("The card that {dealer} turns up", { dealer });
  const onpick = (card) => record({ type: "deal", turn_up: card });
  return h(".field", h("span.label", label), picker({ label, pack: STANDARD_PACK, onpick }));
}

function during(scene) {
  const { view, draft, canRecord } = scene;
  const player = (draft.turner?.at === view.history.length && draft.turner.player) || view.turn;
  const sell = (terms) => () => enter(forms.purchase, scene, { type: "purchase", ...terms });
  return [
    h(".turner", player ? turnPrompt(scene, player, "turn") : prompt(t("Show the spare hand"))),
    felt(t("The table"), bestTrump(view), h("ul.stacks", scene.names.map((name) => stack(seatOf(view, name), view, player)))),
    canRecord && [
      h(
        ".game-tools",
        button(t("Sell the trump"), sell({ seller: view.holder, card: view.best_trump }), { kind: "small" }),
        player && button(t("Sell unseen"), sell({ face_down: 1 }), { kind: "small" }),
      ),
      player ? turning(scene, player) : inline(forms.spare, scene, { type: "spare" }),
      player && h(".game-tools", button(t("Somebody turned out of turn"), () => chooseTurner(scene), { kind: "small" })),
    ],
    sales(view),
  ];
}

function bestTrump(view) {
  const higher = unseen(view).filter((card) => beats(card, view.best_trump)).length;
  return h(
    ".best-trump",
    face(view.best_trump),
    h("p", h("b.clip", t("{player} holds it", { player: view.holder })), h("span", tn("{count} higher trump unseen", "{count} higher trumps unseen", higher))),
    figure(t("in the pot"), number(view.pot)),
  );
}

const stack = ({ player, face_down, turned }, view, due) =>
  h(
    "li",
    { key: player, class: { due: player === due, holder: player === view.holder } },
    h("span.clip", player),
    h("span.face-down", { role: "img", "aria-label": tn("{count} face down", "{count} face down", face_down) }, Array.from({ length: face_down }, back)),
    tiles(turned),
  );

function turning({ view, record }, player) {
  const left = unseen(view);
  const state = (card) => (left.includes(card) ? beats(card, view.best_trump) && { mark: "telling", note: t("a higher trump") } : { gone: true }) || {};
  const onpick = (card) => record({ type: "turn", player, card, ...(player !== view.turn && { as_played: true }) });
  return picker({ label: t("{player}'s card", { player }), pack: STANDARD_PACK, state, onpick });
}

async function chooseTurner({ view, draft, names }) {
  const player = await askWhich(t("Who turned a card?"), names.filter((name) => seatOf(view, name).face_down));
  if (player) draft.turner = { player, at: view.history.length };
}

function sales({ history }) {
  const line = ({ type, buyer, seller, card, face_down, price }) => {
    const goods = card ? theCard(card) : tn("{count} unseen card", "{count} unseen cards", face_down);
    const text = type === "purchase" ? t("{buyer} bought {goods} from {seller}", { buyer, goods, seller }) : t("{buyer} made {seller} an offer for {goods}", { buyer, goods, seller });
    return { text, amount: price };
  };
  const lines = history.filter((action) => action.buyer).map(line);
  return lines.length > 0 && h(".field", h("span.label", t("Sales and offers")), working(lines));
}
