// What a new game starts from: the least that shows each part of a definition.

import { t } from "../../lib/language.js";

export const STARTER = `game: our_game
title: ${t("Our game")}
summary: ${t("A point a trick, and the first to 50 wins.")}
players: 3 to 6
target: 50

# ${t("What is entered for each hand.")}
hand:
  tricks: {label: ${t("Tricks")}, is: 0 to 13 each}

# ${t("What cannot have happened, and what to say.")}
impossible:
  max(tricks) = 0: ${t("Somebody must have taken a trick.")}

# ${t("Each line is worked out for each player.")}
score:
  ${t("Tricks")}: tricks

# ${t("These must come out right before it can be saved.")}
examples:
  ${t("Ann takes most")}:
    hand: {tricks: {Ann: 7, Ben: 3, Cy: 2, Dee: 1}}
    scores: {Ann: 7, Ben: 3, Cy: 2, Dee: 1}
`;
