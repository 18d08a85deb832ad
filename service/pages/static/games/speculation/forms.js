import { STANDARD_PACK, nameOf } from "../../cards/pack.js";
import { cardField, cardsField } from "../../cards/picker.js";
import { choice, numberField, toggle } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { actor, bind, given, who } from "../parts/forms.js";
import { seatOf, unseen } from "./follower.js";

const SPARE_HAND = 3;
const GOODS = [{ value: "trump", label: "The best trump" }, { value: "unseen", label: "Unseen cards" }];

const oneCard = (label, action, name) => cardField({ label, pack: STANDARD_PACK, ...bind(action, name) });

/** On a live table the best trump and its holder are known, and only a correction has to ask. */
function goods(action, { view, names }) {
  const isTrump = action.face_down === undefined;
  const stack = (name) => (view && name ? seatOf(view, name).face_down : Infinity);
  const switchTo = (kind) => Object.assign(action, { card: undefined, face_down: kind === "trump" ? undefined : 1 });
  if (view && isTrump) return h("p", `${action.seller} sells the ${nameOf(action.card)}.`);
  return [
    !view && choice({ label: "What is sold", kind: "segmented", options: GOODS, value: isTrump ? "trump" : "unseen", onchange: switchTo }),
    who("Seller", names.map((value) => ({ value, label: value, disabled: !stack(value) })), bind(action, "seller")),
    isTrump ? oneCard("Card", action, "card") : numberField({ label: "Cards", stepper: true, min: 1, max: stack(action.seller), ...bind(action, "face_down") }),
  ];
}

const bargainForm = {
  title: "A sale",
  fields: (action, scene) => [
    goods(action, scene),
    who("Buyer", scene.names.map((value) => ({ value, label: value, disabled: value === action.seller })), bind(action, "buyer")),
    numberField({ label: "Price", stepper: true, min: 0, ...bind(action, "price") }),
    toggle({
      label: "Only an offer",
      hint: "It is noted, and nothing changes hands.",
      value: action.type === "offer",
      onchange: (only) => (action.type = only ? "offer" : "purchase"),
    }),
  ],
  ready: (action) => given(action, "buyer", "seller", "price") && action.buyer !== action.seller && Boolean(action.card || action.face_down),
};

export const forms = {
  deal: { title: "The deal", fields: (action) => oneCard("Turned up", action, "turn_up"), ready: (action) => given(action, "turn_up") },
  turn: {
    title: "A card turned",
    fields: (action, scene) => [actor(action, scene), oneCard("Card", action, "card")],
    ready: (action) => given(action, "player", "card"),
  },
  purchase: bargainForm,
  offer: bargainForm,
  spare: {
    title: "The spare hand",
    fields: (action, { view }) =>
      cardsField({ label: "The spare hand", pack: STANDARD_PACK, count: SPARE_HAND, among: view && unseen(view), ...bind(action, "cards") }),
    ready: (action) => action.cards?.length === SPARE_HAND,
  },
};
