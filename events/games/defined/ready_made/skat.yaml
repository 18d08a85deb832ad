game: skat
title: Skat
summary: One declarer plays against two, for the value of the game. Of four, the dealer sits out.
players: 3 to 4
dealer sits out with: 4

house rules:
  seeger_fabian:
    label: Seeger-Fabian
    hint: The declarer also gains or loses 50, and the others gain from a loss, as in tournaments.
    is: yes or no
    default: no
  kontra: {label: Kontra and Re, hint: Each doubles the game., is: yes or no, default: no}

hand:
  declarer: {label: Declarer, is: player}
  game:
    label: Game
    is: {diamonds: Diamonds, hearts: Hearts, spades: Spades, clubs: Clubs, grand: Grand, null: Null}
  matadors: {label: Matadors, hint: With or without., is: 1 to 11, unless: {game: null}}
  points: {label: Declarer's points, is: 0 to 120, rest: Defence's points, unless: {game: null}}
  won: {label: Won, is: yes or no, when: {game: null}}
  from_hand: {label: From hand, is: yes or no, default: no}
  ouvert: {label: Ouvert, is: yes or no, default: no}
  schwarz: {label: Schwarz, hint: One side took no trick., is: yes or no, default: no, unless: {game: null}}
  announced: {label: Announced, is: {schneider: Schneider, schwarz: Schwarz}, optional: yes, unless: {game: null}}
  bid: {label: Bid, is: 18 to 264, optional: yes, unless: {game: null}}
  doubled: {label: Doubled, is: {1: "No", 2: Kontra, 4: Re}, default: 1, when: {kontra: yes}}

values:
  is_null: game = "null"
  base:
    game = "diamonds": 9
    game = "hearts": 10
    game = "spades": 11
    game = "clubs": 12
    game = "grand": 24
    from_hand and ouvert: 59
    ouvert: 46
    from_hand: 35
    otherwise: 23
  # Each announcement implies those below it, and counts even if it is missed.
  said_schwarz: ouvert or announced = "schwarz"
  said_schneider: said_schwarz or announced = "schneider"
  is_hand: said_schneider or from_hand
  is_schneider: said_schneider or points <= 30 or points >= 90
  is_schwarz: said_schwarz or schwarz
  levels: is_hand + is_schneider + said_schneider + is_schwarz + said_schwarz + ouvert
  multiplier: 1 if is_null else matadors + 1 + levels
  worth: base * multiplier
  made:
    is_null: won
    said_schwarz: schwarz and points = 120
    said_schneider: points >= 90
    otherwise: points >= 61
  overbid: worth < bid
  wins: made and not overbid
  value: base * round_up(bid / base) if overbid else worth
  declares: player = declarer

impossible:
  game = "grand" and matadors > 4: Only the four Jacks are trumps at grand, so there cannot be {matadors} matadors.
  # A declarer with no trick still has the two cards of the skat.
  schwarz and 22 < points < 120: With {points} points to the declarer, both sides took a trick.
  is_null and given(announced): Nothing is announced at Null.
  is_null and overbid: This Null is worth {worth}, so it cannot be played after a bid of {bid}.
  not is_null and given(won) and won != wins: Whether this game was won follows from its points, which say otherwise.

score:
  Won, at {base} × {multiplier}: value if declares and wins
  Lost, at twice {base} × {multiplier}: -2 * value if declares and not wins and not overbid
  Worth {worth} but bid to {bid}, so lost at twice {value}: -2 * value if declares and overbid
  Doubled: (doubled - 1) * (value if wins else -2 * value) if declares
  Seeger-Fabian:
    not seeger_fabian: 0
    declares: 50 if wins else -50
    not wins: 40 if players = 3 else 30

examples:
  Clubs with two:
    hand: {declarer: Ann, game: clubs, matadors: 2, points: 75}
    scores: {Ann: 36}
  Grand with one, overbid:
    hand: {declarer: Ann, game: grand, matadors: 1, points: 70, bid: 60}
    scores: {Ann: -144}
  The highest game:
    hand: {declarer: Ben, game: grand, matadors: 4, points: 120, schwarz: yes, ouvert: yes}
    scores: {Ben: 264}
  A null from hand, lost in a tournament:
    house rules: {seeger_fabian: yes}
    hand: {declarer: Cy, game: null, from_hand: yes, won: no}
    scores: {Ann: 30, Ben: 30, Cy: -120, Dee: 30}
  Kontra:
    house rules: {kontra: yes}
    hand: {declarer: Ann, game: hearts, matadors: 1, points: 60, doubled: 2}
    scores: {Ann: -80}
  The dealer of four cannot declare:
    hand: {declarer: Dee, game: null, won: yes}
    scores: impossible
