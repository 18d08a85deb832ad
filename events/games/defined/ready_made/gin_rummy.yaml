game: gin_rummy
title: Gin Rummy
summary: Two players meld their cards, and one knocks with little deadwood left.
players: 2
target: 100

house rules:
  knock: {label: Most deadwood for a knock, is: 0 to 10, default: 10}
  gin_bonus: {label: Bonus for gin, is: 0 to 100, default: 25}
  undercut_bonus: {label: Bonus for an undercut, is: 0 to 100, default: 25}
  box_bonus: {label: Bonus for each hand won, is: 0 to 100, default: 25}
  game_bonus: {label: Bonus for the game, is: 0 to 500, default: 100}
  shutout: {label: A shutout doubles the bonus for the game, is: yes or no, default: no}

hand:
  knocker: {label: Knocker, is: player}
  deadwood: {label: Deadwood, hint: After laying off., is: 0 to 100 each}

carry:
  hands_won: {label: Hands won, for: player, becomes: hands_won + wins}

values:
  knocked: player = knocker
  ahead: theirs(deadwood) - deadwood
  gin: deadwood[knocker] = 0
  undercut: not gin and ahead[knocker] <= 0
  wins: knocked != undercut

impossible:
  deadwood[knocker] > knock: "{knocker} cannot knock with {deadwood[knocker]}: the most is {knock}."

score:
  Deadwood {deadwood} against {theirs(deadwood)}: ahead if wins
  Gin: gin_bonus if wins and gin
  Undercut: undercut_bonus if wins and undercut

game bonus:
  Game: game_bonus if winner
  Shutout: game_bonus if winner and shutout and theirs(hands_won) = 0
  For hands won, {hands_won + wins} in all: box_bonus * (hands_won + wins)

examples:
  A knock:
    hand: {knocker: Ben, deadwood: {Ann: 30, Ben: 5}}
    scores: {Ben: 25}
  An undercut:
    hand: {knocker: Ben, deadwood: {Ann: 2, Ben: 2}}
    scores: {Ann: 25}
  Gin wins the game:
    before: {total: {Ann: 80, Ben: 40}, hands_won: {Ann: 2, Ben: 1}}
    hand: {knocker: Ann, deadwood: {Ann: 0, Ben: 12}}
    scores: {Ann: 212, Ben: 25}
  A shutout:
    house rules: {shutout: yes}
    before: {total: {Ann: 90}, hands_won: {Ann: 1}}
    hand: {knocker: Ann, deadwood: {Ann: 5, Ben: 15}}
    scores: {Ann: 260}
