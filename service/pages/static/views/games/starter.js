// What a new game starts from: the least that shows each part of a definition.

export const STARTER = `game: our_game
title: Our game
summary: A point a trick, and the first to 50 wins.
players: 3 to 6
target: 50

# What is entered for each hand.
hand:
  tricks: {label: Tricks, is: 0 to 13 each}

# What cannot have happened, and what to say.
impossible:
  max(tricks) = 0: Somebody must have taken a trick.

# Each line is worked out for each player.
score:
  Tricks: tricks

# These must come out right before it can be saved.
examples:
  Ann takes most:
    hand: {tricks: {Ann: 7, Ben: 3, Cy: 2, Dee: 1}}
    scores: {Ann: 7, Ben: 3, Cy: 2, Dee: 1}
`;
