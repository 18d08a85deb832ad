"""What a column holds, going by its heading in English or French."""

import re
import unicodedata
from functools import lru_cache
from typing import Literal

from events.languages import LANGUAGES, Message, message, speaking

Role = Literal[
    "score", "house", "date", "hand", "ignore",
    "player", "player_id", "start", "end", "buy_in", "rebuy", "rebuy_count",
    "cash_out", "stack", "escrow", "net",
    "players", "seat", "declarer", "partner", "contract", "points", "defence_points", "oudlers",
    "petit_au_bout", "handful", "slam", "slam_announced", "misere",
]  # fmt: skip


def in_every_language(words: Message) -> list[str]:
    """A sheet that was exported in one language may be imported in any other."""
    spellings = []
    for language in LANGUAGES:
        with speaking(language):
            spellings.append(str(words))
    return spellings


# Ends a heading to say that the column is a player's, whatever the name looks like.
_PLAYER = "|".join(map(re.escape, in_every_language(message("export.player_mark"))))
PLAYER_MARK = re.compile(rf" [(\uff08]({_PLAYER})[)\uff09]$", re.IGNORECASE)
_OF_A_SCORE_SHEET: tuple[Role, ...] = ("hand", "date", "house")
EXPORTED = {
    heading.casefold(): role
    for role in _OF_A_SCORE_SHEET
    for heading in in_every_language(message(f"export.heading_{role}"))
}

ATTACK = r"attaque|attaquants?|attack|attackers?|preneur|taker|declarer"
DEFENCE = r"defen[cs]e|defenseurs?|defenders?"
HAND = r"hand|round|deal|game|board|rubber|donne|manche|partie|tour|main|jeu|coup|spiel|runde"
NUMBER = r"no|nr|num|numero|number|id"

# Patterns over `plain` headings; the first that matches wins.
HEADINGS: dict[Role, str] = {
    "house": r"house|pot|stakes",
    "date": r"((game|session) )?(dates?|day|night)( played| time| heure)?|date (de|du|of) .+"
    r"|jour|soiree|evening|played( at| on)?|when|datum|datetime|timestamp|horodateur",
    "hand": rf"(({NUMBER}) (de )?)?({HAND})s?( ({NUMBER}))?( ?\d+)?|{NUMBER}|index|session|week|semaine",
    "player_id": r"player id|id (du )?joueur",
    "player": r"(player )?(nick ?)?name|player|who|nom( du joueur)?|prenom|joueur|joueuse|pseudo",
    "start": r"session start( at)?",
    "end": r"session end( at)?",
    "rebuy_count": rf"({NUMBER}|nb|nombre) (of |de )?(re ?buys|recaves)|re ?buys? count",
    "rebuy": r"(re ?buys?|add ?ons?|top ?ups?|recaves?)( \d+| amount| total)?",
    "buy_in": r"((total|initial) )?(buy ?ins?|bought( in)?|cash in|in|caves?|achats?|entree)"
    r"( \d+| amount| total| totale| initiale)?",
    "cash_out": r"(total )?((cash|cashed|buy) ?outs?|out|pay ?out|sortie|retrait)( amount| total)?",
    "stack": r"((final|end|ending) )?(stack|chips|chip count)|(tapis|jetons)( final| finaux)?",
    "escrow": r"nit escrow",
    "net": r"net( \w+)?|profit( loss)?|p l|pnl|win loss|winnings|gains?( net| pertes?)?|results?|resultats?"
    r"|balance|solde|bilan|scores?",
    "players": r"players|joueurs|joueuses|participants|defenders|defenseurs",
    "seat": r"(player|joueur|defender|defenseur|j|p) ?\d+",
    "declarer": r"declarer|taker|bidder|attacker|preneur|preneuse|attaquant",
    "partner": r"partner|called( player)?|partenaire|(joueur )?appelee?|equipier|coequipier|allie|associe",
    "contract": r"contract|bid|contrat|encheres?|prise",
    "defence_points": rf"(points?|pts) (de la |de |of the )?({DEFENCE})|({DEFENCE})( s)? (points?|pts)",
    "points": rf"((card|nb|nombre|nb de|nombre de|{ATTACK})( s)? )?(points?|pts)"
    rf"( (du |de l )?({ATTACK}|faits|realises|marques|obtenus|made|taken|won))?",
    "oudlers": rf"((nb|nbre|nombre|{NUMBER}) (de |d |of )?)?(bouts?|oudlers?|honou?rs)( (du )?({ATTACK}))?",
    "petit_au_bout": r"petit( au bout)?|pab|1 au bout",
    "handful": r"((simple|double|triple) )?(handfuls?|poignees?)( .+)?",
    "slam_announced": r"slam announced|announced slam|chelem annonce",
    "slam": r"(slam|chelem)( made| reussi| realise)?",
    "misere": r"miseres?( .+)?",
    "ignore": r"notes?|comments?|commentaires?|remarks?|remarques?|values?|valeur|(spiel)?wert|dealer|donneur"
    r"|winner|gagnant|time|heure|place|lieu|venue|table|trumps?|atout|cards|cartes|tricks|plis"
    r"|stake|mise|multiplier|ecart|costs?|cout|kosten|price|prix|preis|amount|montant|betrag|fees?"
    r"|check(sum)?|controle|verif(ication)?|rank|rang|(.+ )?(totals?|totaux|sum|somme|cumul\w*)( .+)?",
}
A_WHOLE_GAME = re.compile(r"game|partie|spiel|rubber|session")
SPEAKS_OF_TOTALS = re.compile(
    r"\b((sub|sous)?totals?|totaux|totale|sum|somme|summe|gesamt\w*|cumul\w*|running|balances?|solde|saldo|bilan)\b"
)
PATTERNS = {role: re.compile(pattern) for role, pattern in HEADINGS.items()}
SPELLED_OUT = str.maketrans({"#": " no ", "°": "o "})


@lru_cache(maxsize=4_096)
def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.translate(SPELLED_OUT)).casefold()
    return " ".join(re.findall(r"[^\W_]+", "".join(c for c in letters if not unicodedata.combining(c))))


def plain(text: str) -> str:
    """Only the words of a cell's beginning, in lower case and without accents."""
    return _plain(text[:200])


def unmarked(heading: str) -> str:
    return PLAYER_MARK.sub("", heading)


def role_of(heading: str) -> Role | None:
    """None for a heading that may well be a player's name."""
    if PLAYER_MARK.search(heading):
        return "score"
    if exported := EXPORTED.get(heading.casefold()):
        return exported
    words = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading[:200])
    without_unit = re.sub(r"[(\[].*", "", words)
    for reading in dict.fromkeys(map(plain, (heading, words, without_unit))):
        for role, pattern in PATTERNS.items():
            if pattern.fullmatch(reading):
                return role
    return None
