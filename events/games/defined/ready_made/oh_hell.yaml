game: oh_hell
title: Oh Hell
summary: Each player bids a number of tricks, and must take exactly that many.
players: 3 to 7

house rules:
  miss:
    label: A missed bid scores
    is: {tricks: 1 a trick, zero: Nothing, minus: 1 off for each trick out}
    default: tricks
  bonus: {label: Bonus for an exact bid, is: 0 to 100, default: 10}
  hook: {label: The bids may not add up to the cards, is: yes or no, default: yes}

hand:
  bids: {label: Bids, is: 0 to 17 each}
  tricks: {label: Tricks, is: 0 to 17 each}

values:
  cards: sum(tricks)

impossible:
  cards = 0: Somebody must have taken a trick.
  cards * players > 52: The tricks add up to {cards}, but a pack gives only {round_down(52 / players)} each.
  bids > cards: "{player} bid {bids}, but the tricks add up to only {cards}."

illegal:
  hook and sum(bids) = cards: The dealer made the bids add up to the cards dealt, {cards}.

score:
  Bid {bids} and made it: bonus + tricks if tricks = bids
  Bid {bids} and took {tricks}:
    tricks = bids: 0
    miss = "tricks": tricks
    miss = "minus": -abs(tricks - bids)

examples:
  Seven cards:
    hand: {bids: {Ann: 3, Ben: 3, Cy: 0, Dee: 0}, tricks: {Ann: 4, Ben: 3, Cy: 0, Dee: 0}}
    scores: {Ann: 4, Ben: 13, Cy: 10, Dee: 10}
  Points off for a miss:
    house rules: {miss: minus}
    hand: {bids: {Ann: 3, Ben: 1, Cy: 0, Dee: 2}, tricks: {Ann: 1, Ben: 1, Cy: 1, Dee: 2}}
    scores: {Ann: -2, Ben: 11, Cy: -1, Dee: 12}
  A bid of more than the cards:
    hand: {bids: {Ann: 2, Ben: 0, Cy: 0, Dee: 0}, tricks: {Ann: 1, Ben: 0, Cy: 0, Dee: 0}}
    scores: impossible
