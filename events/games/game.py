"""What a game must say for the table, the ledger, the API, audits and statistics to follow."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from typing import Any, ClassVar, Generic, Literal, TypeVar

from msgspec import Struct

from events.fields import Player
from events.games.actions import Action, Deal, Result
from events.games.outcome import Outcome, latest_findings
from events.games.particulars import Particulars, names_in_results, of_result
from events.games.robot import Next, Robot
from events.games.study import Analysis, Check, Examination, Fact, Setting, Transcript, Verdict
from events.languages import Words, message, translated
from events.refusal import Refusal
from events.wording import Phrases


class Rules(Struct, frozen=True, kw_only=True):
    """House rules: a field an option, with a `Meta` title and description from which forms are built.

    They are stored complete, defaults included. `__post_init__` may refuse a senseless combination.
    """


R = TypeVar("R", bound=Rules)
H = TypeVar("H")


class Game(ABC, Generic[R, H]):
    """The rules of one hand: `R` is the house rules, `H` the hand's immutable state.

    The table deals with seats, dealers, chips, `scores`, `throw_in`, corrections and rulings. It
    hands a game only its own actions, naming only players of the hand, with a `Deal` or a `Result`
    first and nothing after the end.
    """

    name: str
    # These, like the titles of house rules, topics and checks, are English: `translated` when they are read.
    title: str
    summary: str
    rules: type[R]
    robot: type[Robot[R, H]]
    # Including a `Result` and, unless every hand is only a result, a `Deal`.
    actions: tuple[type[Action], ...]
    # Raised whenever a change to the code changes what some action pays.
    rules_version = 1
    # False if a whole hand by its `Result` scores the same whoever dealt.
    result_depends_on_order = True
    # Words for the notes in this game's outcomes.
    phrases: ClassVar[Phrases] = {}
    presets: ClassVar[Mapping[str, Mapping[str, Any]]] = {}
    # Titles for the topics of this game's facts.
    topics: ClassVar[Mapping[str, str]] = {}
    # The dealer keeps the bank, and a punter's `Join` or `Leave` is decided by the game at once.
    banked = False
    # Some actions hold cards that the table cannot see; `conceal` then says what it can.
    has_secrets = False
    # Codes of the transfers by which a player stakes chips, and which their stack must cover.
    staking: frozenset[str] = frozenset()
    # Titles for what its outcomes carry from hand to hand.
    carries: Mapping[str, str] = {}
    # What else a hand needs of `Setting.progress`. Every later hand is decided again when that changes.
    counts_hands = False
    reads_totals = False
    # At one table, if a hand can cost so much that the limit on actions is not enough.
    most_hands: int | None = None
    # The text of a game that is data, which each of its tables stores.
    definition: str | None = None

    @abstractmethod
    def hand_sizes(self, rules: R) -> range:
        """How many can be dealt in."""

    def taking_part(self, dealt_in: int) -> int:
        """Fewer, if the game itself has its dealer sit out of a hand of so many."""
        return dealt_in

    def unit(self, rules: R) -> Literal["points", "chips"]:
        return "points"

    def draws_on_house(self, rules: R) -> bool:
        """Whether scores come from the `house` account, and so need not sum to zero."""
        return False

    def low_wins(self, rules: R) -> bool:
        return False

    def teams(self, rules: R) -> int:
        """How many sides of partners there are, seated in turn; 0 if each plays alone."""
        return 0

    def target(self, rules: R) -> int | None:
        """The total that ends play. With 0 the leaders win when the table closes; with None nobody does."""
        return None

    def label(self, rules: R) -> str:
        """The name under which statistics group a table."""
        return self.title

    def worded(self, label: str) -> str:
        """A label that the game declares, in the reader's language."""
        return translated(label)

    def standing(self, rules: R, balances: Mapping[Player, int]) -> dict[str, Any]:
        """What the game makes of the totals between hands, such as a `winner`."""
        return {}

    # Play

    @abstractmethod
    def start(self, setting: Setting[R]) -> H:
        """The hand before its first action."""

    def complete(self, hand: H, action: Action) -> Action:
        """The action as the record will carry it, with anything that the service supplies."""
        return action

    @abstractmethod
    def decide(self, hand: H, action: Action) -> Outcome:
        """Raises `Refusal` for the impossible. What is merely illegal is a finding."""

    @abstractmethod
    def evolve(self, hand: H, action: Action, outcome: Outcome) -> H:
        """Never judges and never scores: what was decided is in `outcome`. Replays make this the hot path."""

    @abstractmethod
    def next(self, hand: H) -> Next:
        """Whatever it offers, `decide` accepts."""

    @abstractmethod
    def view(self, hand: H) -> dict[str, Any]:
        """What someone at the table needs to see, open or finished. Viewers get it of the concealed hand."""

    def deals_again(self, rules: R, hand: H | None) -> bool:
        """Whether the dealer keeps the deal if this hand is thrown in. None is a hand with no `Deal`."""
        return False

    def conceal(self, action: Action) -> Action | None:
        """With `has_secrets`: the action as the table saw it, or None. Use an allow-list."""
        return None if self.has_secrets else action

    @abstractmethod
    def narrate(self, hand: H, action: Action, outcome: Outcome) -> Words:
        """One action in plain words; `hand` is the state before it."""

    # Disputes

    # Rule to title: what `decide` checks, for an audit to list.
    checks: ClassVar[Mapping[str, str]] = {}

    def examine(self, transcript: Transcript[R]) -> Examination:
        """Decides the hand again from its cards. Raises `Refusal` if the evidence is impossible."""
        hand = self.start(transcript.setting)
        story: list[Words] = []
        outcomes: list[Outcome] = []
        for action in _reenactment(transcript):
            if outcomes and outcomes[-1].ends:
                raise Refusal("wrong_phase", message("games.evidence_after_end"))
            if not outcomes and not isinstance(action, Deal | Result):
                raise Refusal("wrong_phase", message("games.evidence_needs_deal"))
            if outcomes and isinstance(action, Deal):
                raise Refusal("wrong_phase", message("games.evidence_has_deal"))
            action = self.complete(hand, action)
            outcomes.append(self.decide(hand, action))
            story.append(self.narrate(hand, action, outcomes[-1]))
            hand = self.evolve(hand, action, outcomes[-1])

        findings = latest_findings(finding for outcome in outcomes for finding in outcome.findings)
        ends = outcomes[-1].ends if outcomes else None
        whole = Outcome(
            transfers=tuple(transfer for outcome in outcomes for transfer in outcome.transfers),
            working=tuple(line for outcome in outcomes for line in outcome.working),
            ends=ends,
        )
        broken = {finding.rule for finding in findings}
        dealt = any(isinstance(action, Deal) for action in _reenactment(transcript))
        otherwise: Verdict = "consistent" if ends and dealt else "cannot_tell"
        return Examination(
            story=tuple(story),
            checks=tuple(
                Check(rule, title, "broken" if rule in broken else otherwise)
                for rule, title in self.checks.items()
            ),
            findings=findings,
            computed=whole if ends else None,
            exhibit=self.view(hand) if outcomes else {},
        )

    def forfeit(self, transcript: Transcript[R], offender: Player) -> dict[Player, int]:
        """The hand's scores under the ruling `offender_pays`."""
        raise Refusal("invalid_action", message("games.no_sides", game=translated(self.title)))

    # Statistics

    def facts(self, transcript: Transcript[R]) -> Iterator[Fact]:
        """Of a scored hand, beyond the scores that every game has."""
        return iter(())

    def particular_names(self) -> tuple[str, ...]:
        """Every name that `particulars` may give, in the order of an export's columns."""
        return names_in_results(self.actions)

    def particulars(self, transcript: Transcript[R]) -> Particulars:
        """What a scored hand was, such as its contract. By default, the fields of its result."""
        last = transcript.moves[-1][0] if transcript.moves else None
        return of_result(last, transcript.setting.players) if isinstance(last, Result) else {}

    def analyse(self, transcript: Transcript[R]) -> Analysis | None:
        """Luck against skill, where the record allows it. Runs on the workers, and may take seconds."""
        return None

    def replayed(self, transcript: Transcript[R]) -> H:
        """The hand as it was recorded, without its evidence."""
        hand = self.start(transcript.setting)
        for action, outcome in transcript.moves:
            hand = self.evolve(hand, action, outcome)
        return hand

    def walk(self, transcript: Transcript[R]) -> Iterator[tuple[H, Action, Outcome]]:
        """Each move with the state before it."""
        hand = self.start(transcript.setting)
        for action, outcome in transcript.moves:
            yield hand, action, outcome
            hand = self.evolve(hand, action, outcome)


AnyGame = Game[Any, Any]


def _reenactment(transcript: Transcript[Any]) -> tuple[Action, ...]:
    """Evidence goes on from the recorded play, unless it brings a deal of its own."""
    played = tuple(action for action, _ in transcript.moves)
    if not transcript.evidence:
        return played
    if isinstance(transcript.evidence[0], Deal):
        return transcript.evidence
    return (*(action for action in played if not isinstance(action, Result)), *transcript.evidence)
