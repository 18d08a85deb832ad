// Speculation: the best trump and the pot, everybody's stack, and the next card to turn.

import { back, face, tiles } from "../../cards/faces.js";
import { STANDARD_PACK, nameOf } from "../../cards/pack.js";
import { picker } from "../../cards/picker.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { number, plural } from "../../lib/format.js";
import { working } from "../../views/table/scores.js";
import { felt, figure, prompt, turnPrompt } from "../parts/felt.js";
import { askWhich, enter, inline } from "../parts/forms.js";
import * as follower from "./follower.js";
import { beats, seatOf, unseen } from "./follower.js";
import { forms } from "./forms.js";

export const speculation = { follower, forms, between, during, laid: ({ draft }) => [draft.spare?.cards ?? []] };

function between({ record, dealer }) {
  const label = `The card that ${dealer} turns up`;
  const onpick = (card) => record({ type: "deal", turn_up: card });
  return h(".field", h("span.label", label), picker({ label, pack: STANDARD_PACK, onpick }));
}

function during(scene) {
  const { view, draft, canRecord } = scene;
  const player = (draft.turner?.at === view.history.length && draft.turner.player) || view.turn;
  const sell = (terms) => () => enter(forms.purchase, scene, { type: "purchase", ...terms });
  return [
    h(".turner", player ? turnPrompt(scene, player, "turn") : prompt("Show the spare hand")),
    felt("The table", bestTrump(view), h("ul.stacks", scene.names.map((name) => stack(seatOf(view, name), view, player)))),
    canRecord && [
      h(
        ".game-tools",
        button("Sell the trump", sell({ seller: view.holder, card: view.best_trump }), { kind: "small" }),
        player && button("Sell unseen", sell({ face_down: 1 }), { kind: "small" }),
      ),
      player ? turning(scene, player) : inline(forms.spare, scene, { type: "spare" }),
      player && h(".game-tools", button("Somebody turned out of turn", () => chooseTurner(scene), { kind: "small" })),
    ],
    sales(view),
  ];
}

function bestTrump(view) {
  const higher = unseen(view).filter((card) => beats(card, view.best_trump)).length;
  return h(
    ".best-trump",
    face(view.best_trump),
    h("p", h("b.clip", `${view.holder} holds it`), h("span", `${plural(higher, "higher trump")} unseen`)),
    figure("in the pot", number(view.pot)),
  );
}

const stack = ({ player, face_down, turned }, view, due) =>
  h(
    "li",
    { key: player, class: { due: player === due, holder: player === view.holder } },
    h("span.clip", player),
    h("span.face-down", { role: "img", "aria-label": `${face_down} face down` }, Array.from({ length: face_down }, back)),
    tiles(turned),
  );

function turning({ view, record }, player) {
  const left = unseen(view);
  const state = (card) => (left.includes(card) ? beats(card, view.best_trump) && { mark: "telling", note: "a higher trump" } : { gone: true }) || {};
  const onpick = (card) => record({ type: "turn", player, card, ...(player !== view.turn && { as_played: true }) });
  return picker({ label: `${player}'s card`, pack: STANDARD_PACK, state, onpick });
}

async function chooseTurner({ view, draft, names }) {
  const player = await askWhich("Who turned a card?", names.filter((name) => seatOf(view, name).face_down));
  if (player) draft.turner = { player, at: view.history.length };
}

function sales({ history }) {
  const line = ({ type, buyer, seller, card, face_down, price }) => {
    const goods = card ? `the ${nameOf(card)}` : plural(face_down, "unseen card");
    const text = type === "purchase" ? `${buyer} bought ${goods} from ${seller}` : `${buyer} made ${seller} an offer for ${goods}`;
    return { text, amount: price };
  };
  const lines = history.filter((action) => action.buyer).map(line);
  return lines.length > 0 && h(".field", h("span.label", "Sales and offers"), working(lines));
}
