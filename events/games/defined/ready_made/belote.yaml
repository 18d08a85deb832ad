game: belote
title: Belote
summary: Two pairs share 162 card points, and the side that took must have the most.
players: 4
teams: 2
target: 1000

house rules:
  litige:
    label: Litige
    hint: When the sides are level, the takers' points are held for the next hand. Otherwise they lose.
    is: yes or no
    default: yes
  declarations:
    label: Declarations
    hint: The side with the best sequence or four of a kind scores all of its own.
    is: yes or no
    default: no
  tens: {label: Round each score to the nearest ten, is: yes or no, default: no}

hand:
  taker: {label: Taker, is: player}
  capot: {label: Capot, is: {attack: By the takers, defence: By the defence}, optional: yes}
  points:
    label: Takers' points
    hint: Their cards, with the 10 for the last trick.
    is: 0 to 162
    rest: Defence's points
    unless: {capot: [attack, defence]}
  belote: {label: Belote, is: player, optional: yes}
  declared_by: {label: Best declaration, is: player, optional: yes, when: {declarations: yes}}
  declared: {label: That side's declarations, is: 20 to 700, optional: yes, when: {declarations: yes}}

carry:
  held:
    label: Held for the next winners
    for: table
    becomes: held + (cards + declaring)[taker] if tied

values:
  takers: taker in side
  in_all: 252 if given(capot) else 162
  taken:
    capot = "attack": 252
    capot = "defence": 0
    otherwise: points
  cards: taken if takers else in_all - taken
  declaring: declared if declared_by in side
  count: cards + declaring + (20 if belote in side)
  lead: (count - theirs(count))[taker]
  made: lead > 0
  tied: lead = 0 and litige
  fallen: not made and not tied
  keeps: made or (tied and not takers)
  won: made if takers else fallen
  kept: cards + declaring if keeps else in_all + declared if won
  exact: kept + (20 if belote in side) + (held if won)

impossible:
  capot = "attack" and given(points) and points != 162: Takers with every trick have 162 points, not {points}.
  capot = "defence" and points != 0: Takers with no trick have no points, not {points}.
  given(declared) != given(declared_by): Declarations need both who had the best and what they come to.

score:
  Card points: cards if keeps and not given(capot)
  Capot: 252 if given(capot) and cards > 0 and keeps
  The takers fell, {count[taker]} to {theirs(count)[taker]}, so all goes to the defence: in_all if fallen and not takers
  Declarations: declaring if keeps else declared if won
  Belote: 20 if belote in side
  Held from before: held if won
  Rounding: 10 * round(exact / 10) - exact if tens

examples:
  The takers make it:
    hand: {taker: Ann, points: 92}
    scores: {Ann: 92, Ben: 70}
  Belote saves them:
    hand: {taker: Ann, points: 72, belote: Cy}
    scores: {Ann: 92, Ben: 90}
  They fall, but keep their belote:
    hand: {taker: Ann, points: 70, belote: Ann}
    scores: {Ann: 20, Ben: 162}
  Level:
    hand: {taker: Ben, points: 81}
    scores: {Ann: 81}
    after: {held: 81}
  Level with no litige:
    house rules: {litige: no}
    hand: {taker: Ben, points: 81}
    scores: {Ann: 162}
  A capot takes what was held:
    before: {held: 81}
    hand: {taker: Ann, capot: defence}
    scores: {Ben: 333}
    after: {held: 0}
  Fallen takers lose their declarations, and 182 is rounded:
    house rules: {declarations: yes, tens: yes}
    hand: {taker: Ann, points: 60, declared_by: Cy, declared: 20}
    scores: {Ben: 180}
