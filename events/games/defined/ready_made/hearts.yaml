game: hearts
title: Hearts
summary: Keep clear of hearts and the Queen of Spades. The lowest score wins.
players: 3 to 6
winner: lowest
target: 100

house rules:
  moon: {label: Shooting the moon, is: {add: The others score 26, subtract: It scores -26}, default: add}
  omnibus: {label: The Jack of Diamonds takes 10 off, is: yes or no, default: no}

hand:
  points: {label: Points taken, is: 0 to 26 each, total: 26, default: 0}
  jack: {label: Jack of Diamonds, is: player, when: {omnibus: yes}}

impossible:
  max(points) < 13: Somebody took the Queen, who counts 13, but the most here is {max(points)}.

score:
  Points taken: points if max(points) < 26
  Another shot the moon: 26 if max(points) = 26 and points = 0 and moon = "add"
  Shot the moon: -26 if points = 26 and moon = "subtract"
  Jack of Diamonds: -10 if player = jack

examples:
  Ben takes the Queen:
    hand: {points: {Ann: 0, Ben: 17, Cy: 5, Dee: 4}}
    scores: {Ben: 17, Cy: 5, Dee: 4}
  Cy shoots the moon, and Ann has the Jack:
    house rules: {omnibus: yes}
    hand: {points: {Cy: 26}, jack: Ann}
    scores: {Ann: 16, Ben: 26, Dee: 26}
