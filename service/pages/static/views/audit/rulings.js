import { t } from "../../lib/language.js";

/** @type {(ruling: { decision: string, offender?: string, ends_the_hand?: boolean }) => string | undefined} */
export const rulingTitle = ({ decision, offender, ends_the_hand }) =>
  ({
    stands: ends_the_hand ? t("End the hand with no score") : t("The result stands"),
    rescore: t("Score it from the cards"),
    void: t("Void the hand"),
    offender_pays: t("{offender} pays", { offender }),
    adjusted: t("Set the scores by hand"),
  })[decision];
