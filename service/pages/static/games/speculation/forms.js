import { STANDARD_PACK, theCard } from "../../cards/pack.js";
import { cardField, cardsField } from "../../cards/picker.js";
import { choice, numberField, toggle } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { actor, bind, given, who } from "../parts/forms.js";
import { seatOf, unseen } from "./follower.js";

const SPARE_HAND = 3;
const GOODS = [{ value: "trump", label: t("The best trump") }, { value: "unseen", label: t("Unseen cards") }];

const oneCard = (label, action, name) => cardField({ label, pack: STANDARD_PACK, ...bind(action, name) });

/** On a live table the best trump and its holder are known, and only a correction has to ask. */
function goods(action, { view, names }) {
  const isTrump = action.face_down === undefined;
  const stack = (name) => (view && name ? seatOf(view, name).face_down : Infinity);
  const switchTo = (kind) => Object.assign(action, { card: undefined, face_down: kind === "trump" ? undefined : 1 });
  if (view && isTrump) return h("p", t("{seller} sells {card}.", { seller: action.seller, card: theCard(action.card) }));
  return [
    !view && choice({ label: t("What is sold"), kind: "segmented", options: GOODS, value: isTrump ? "trump" : "unseen", onchange: switchTo }),
    who(t("Seller"), names.map((value) => ({ value, label: value, disabled: !stack(value) })), bind(action, "seller")),
    isTrump ? oneCard(t("Card"), action, "card") : numberField({ label: t("Cards"), stepper: true, min: 1, max: stack(action.seller), ...bind(action, "face_down") }),
  ];
}

const bargainForm = {
  title: t("A sale"),
  fields: (action, scene) => [
    goods(action, scene),
    who(t("Buyer"), scene.names.map((value) => ({ value, label: value, disabled: value === action.seller })), bind(action, "buyer")),
    numberField({ label: t("Price"), stepper: true, min: 0, ...bind(action, "price") }),
    toggle({
      label: t("Only an offer"),
      hint: t("It is noted, and nothing changes hands."),
      value: action.type === "offer",
      onchange: (only) => (action.type = only ? "offer" : "purchase"),
    }),
  ],
  ready: (action) => given(action, "buyer", "seller", "price") && action.buyer !== action.seller && Boolean(action.card || action.face_down),
};

export const forms = {
  deal: { title: t("The deal"), fields: (action) => oneCard(t("Turned up"), action, "turn_up"), ready: (action) => given(action, "turn_up") },
  turn: {
    title: t("A card turned"),
    fields: (action, scene) => [actor(action, scene), oneCard(t("Card"), action, "card")],
    ready: (action) => given(action, "player", "card"),
  },
  purchase: bargainForm,
  offer: bargainForm,
  spare: {
    title: t("The spare hand"),
    fields: (action, { view }) =>
      cardsField({ label: t("The spare hand"), pack: STANDARD_PACK, count: SPARE_HAND, among: view && unseen(view), ...bind(action, "cards") }),
    ready: (action) => action.cards?.length === SPARE_HAND,
  },
};
