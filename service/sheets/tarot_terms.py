"""The words of a French Tarot sheet, in French and English, as patterns over `plain` text."""

import re
from collections.abc import Mapping
from typing import TypeVar

from service.sheets.headings import ATTACK, DEFENCE, plain

Meaning = TypeVar("Meaning")

YES = re.compile(r"oui|o|yes|y|x|1|true|vrai|ok|✓|✔")
NO = re.compile(r"|non?|n|0|false|faux|none|aucune?|n a|na|rien|sans|personne|nobody|pas de \w+")
UNKNOWN = re.compile(r"\?+|inconnue?|unknown", re.IGNORECASE)
ALONE = re.compile(r"seule?|solo|alone|self|(lui|elle|soi) meme|(au )?chien|dog")
PASSED = re.compile(r"(tous |all )?pass(e|ent|ed)?|annulee?|fausse donne|maldonne|petit sec|thrown? in")

CONTRACTS = {
    "prise": r"prise|petite|p|take|small",
    "pousse": r"pousse|push",
    "garde": r"garde|g|guard",
    "garde_sans": r"(g ?|garde ?)?sans( le chien| chien)?|g ?s|guard without( the \w+)?",
    "garde_contre": r"(g ?|garde ?)?contre( le chien| chien)?|g ?c|guard against( the \w+)?",
}
SIDES = {
    "attack": rf"((pour |to )?(l |le |the )?({ATTACK}))|a|att|gagne|won",
    "defence": rf"((pour |to )?(la |the )?({DEFENCE}))|d|def|perdu|lost",
}
HANDFULS = {"simple": "simple", "single": "simple", "double": "double", "triple": "triple"}
HANDFUL_FILLERS = ("poignee", "handful", "par", "by")
HANDFUL_POINTS = {"20": "simple", "30": "double", "40": "triple"}
NO_OUDLER = re.compile(r"|aucun|none|zero|sans|0 bouts?")
OUDLERS = re.compile(r"petit|pagat|1|21|monde|excuse|fool")
_SLAM = r"((grand )?chelem |slam )?"
_MADE = r"(reussi|realise|fait|gagne|made|won)"
_FAILED = r"(rate|chute|perdu|echoue|manque|non reussi|non realise|failed|lost|missed|not made)"
_ANNOUNCED = r"(annonce|announced)"
_UNANNOUNCED = r"(non annonce|not announced|unannounced)"
_AND = r" (et |mais |and |but )?"
# Who took every trick, and whether it was announced. `?` leaves the first to the points.
SLAMS: dict[tuple[str | None, bool], str] = {
    ("attack", True): rf"{_SLAM}({_ANNOUNCED}{_AND}{_MADE}|{_MADE}{_AND}{_ANNOUNCED})|400",
    (None, True): rf"{_SLAM}({_ANNOUNCED}{_AND})?{_FAILED}",
    ("?", True): rf"{_SLAM}{_ANNOUNCED}",
    ("attack", False): rf"{_SLAM}({_UNANNOUNCED}({_AND}{_MADE})?|{_MADE}({_AND}{_UNANNOUNCED})?|{ATTACK})"
    rf"|chelem|slam|{YES.pattern}",
    ("defence", False): rf"{_SLAM}(de la |by the )?({DEFENCE})",
}


def words(cell: str) -> str:
    """As `plain`, but a tick is not nothing."""
    return plain(cell) or ("" if cell.strip("-–—./ ") == "" else cell)


def meaning(terms: Mapping[Meaning, str], cell: str) -> Meaning | None:
    text = words(cell)
    return next((meant for meant, pattern in terms.items() if re.fullmatch(pattern, text)), None)
