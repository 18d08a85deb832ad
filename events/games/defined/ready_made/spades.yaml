game: spades
title: Spades
summary: Two pairs bid the tricks that they will take, and pay for taking too many.
players: 4
teams: 2
target: 500

house rules:
  nil: {label: A nil is worth, is: 0 to 500, default: 100}
  blind_nil: {label: Blind nil, hint: A nil bid before looking counts double., is: yes or no, default: no}
  bag_penalty: {label: Ten bags cost, is: 0 to 500, default: 100}

hand:
  bids: {label: Bids, hint: A bid of 0 is nil., is: 0 to 13 each}
  tricks: {label: Tricks, is: 0 to 13 each, total: 13}
  blind: {label: Bid nil blind, is: players, optional: yes, when: {blind_nil: yes}}

carry:
  bags: {label: Bags so far, for: side, becomes: (bags + new_bags) % 10}

values:
  contract: ours(bids)
  # A nil bidder's tricks do not help the contract, and are all bags.
  taken: ours(tricks if bids > 0)
  new_bags: max(taken - contract, 0) + ours(tricks if bids = 0)
  for_nil: 2 * nil if blind else nil

impossible:
  blind and bids > 0: "{player} bid {bids}, which is not nil."

score:
  Bid {contract} and made it: 10 * contract if taken >= contract
  Bid {contract} and took {taken}: -10 * contract if taken < contract
  Nil made: for_nil if bids = 0 and tricks = 0
  Nil failed: -for_nil if bids = 0 and tricks > 0
  Bags: new_bags
  Tenth bag: -bag_penalty * round_down((bags + new_bags) / 10)

examples:
  The tenth bag:
    before: {bags: {Ann: 9}}
    hand: {bids: {Ann: 3, Ben: 3, Cy: 3, Dee: 3}, tricks: {Ann: 4, Ben: 3, Cy: 4, Dee: 2}}
    scores: {Ann: -38, Ben: -60}
    after: {bags: {Ann: 1, Ben: 0}}
  A failed nil does not help its partner:
    hand: {bids: {Ann: 0, Ben: 4, Cy: 5, Dee: 4}, tricks: {Ann: 1, Ben: 4, Cy: 4, Dee: 4}}
    scores: {Ann: -149, Ben: 80}
  A blind nil:
    house rules: {blind_nil: yes}
    hand: {bids: {Ann: 0, Ben: 4, Cy: 5, Dee: 4}, tricks: {Ann: 0, Ben: 4, Cy: 5, Dee: 4}, blind: [Ann]}
    scores: {Ann: 250, Ben: 80}
