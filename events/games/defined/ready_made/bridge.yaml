game: bridge
title: Bridge
summary: Contract bridge for two pairs, scored deal by deal as at duplicate or Chicago.
players: 4
teams: 2

house rules:
  chicago:
    label: Vulnerable on the second and third deals
    is: {dealer: The dealer's side, other: The other side}
    default: dealer
  with_honours: {label: Honours count, is: yes or no, default: no}

hand:
  declarer: {label: Declarer, is: player}
  level: {label: Level, is: 1 to 7}
  strain:
    label: Strain
    is: {clubs: Clubs, diamonds: Diamonds, hearts: Hearts, spades: Spades, no_trumps: No trumps}
  doubled: {label: Double, is: {0: "No", 1: Doubled, 2: Redoubled}, default: 0}
  tricks: {label: Tricks taken, is: 0 to 13, rest: Defence's tricks}
  vulnerable:
    label: Declarer vulnerable
    hint: Left out, it follows Chicago's round of four deals.
    is: yes or no
    default:
      hand_number % 4 = 1: no
      hand_number % 4 = 0: yes
      otherwise: (declarer in side)[dealer] = (chicago = "dealer")
  honours_to: {label: Honours held by, is: player, optional: yes, when: {with_honours: yes}}
  honours: {label: Honours, is: {100: Four trumps, 150: Five trumps or four aces}, default: 100, when: {with_honours: yes}}

values:
  over: tricks - 6 - level
  down: -over
  makes: declarer in side and over >= 0
  sets: declarer not in side and over < 0
  a_trick: 20 if strain in ("clubs", "diamonds") else 30
  times: 4 if doubled = 2 else 2 if doubled = 1 else 1
  trick_score: times * (level * a_trick + (10 if strain = "no_trumps"))
  in_game: makes and trick_score >= 100
  # `doubled` is 2 for a redouble, which doubles these again.
  an_overtrick: doubled * (200 if vulnerable else 100) if doubled > 0 else a_trick
  penalty:
    doubled = 0: down * (100 if vulnerable else 50)
    vulnerable: doubled * (200 + 300 * (down - 1))
    otherwise: doubled * (100 + 200 * min(down - 1, 2) + 300 * max(down - 3, 0))

score:
  Tricks bid: trick_score if makes
  Game: 300 if in_game and not vulnerable
  Game, vulnerable: 500 if in_game and vulnerable
  Part score: 50 if makes and not in_game
  Small slam: (750 if vulnerable else 500) if makes and level = 6
  Grand slam: (1500 if vulnerable else 1000) if makes and level = 7
  Making it doubled: 50 * doubled if makes
  Overtricks, {over} at {an_overtrick}: over * an_overtrick if makes
  For {down} down, to the defence: penalty if sets and not vulnerable
  For {down} down vulnerable, to the defence: penalty if sets and vulnerable
  Honours: honours if honours_to in side

examples:
  Four spades doubled and vulnerable, with an overtrick:
    hand: {declarer: Ann, level: 4, strain: spades, doubled: 1, vulnerable: yes, tricks: 11}
    scores: {Ann: 990}
  Three no trumps on the first deal:
    hand: {declarer: Ben, level: 3, strain: no_trumps, tricks: 9}
    scores: {Ben: 400}
  Dee deals the second, so her side is vulnerable:
    before: {hand_number: 2}
    hand: {declarer: Ben, level: 3, strain: no_trumps, tricks: 9}
    scores: {Ben: 600}
  Four down doubled, with honours:
    house rules: {with_honours: yes}
    hand: {declarer: Ann, level: 5, strain: clubs, doubled: 1, vulnerable: no, tricks: 7, honours_to: Cy}
    scores: {Ann: 100, Ben: 800}
