"""Questions about what a finished round settles."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import ClassVar

from whist_core.games.knockout import facts
from whist_core.games.knockout.position import Position
from whist_core.games.knockout.rules.house import first_lives
from whist_core.games.knockout.rules.outcome import Outcome
from whist_core.rules.errors import WhistError
from whist_core.rules.round import holder_from
from whist_core.rules.wording import counted, does, sentence, whom, whose
from whist_core.teaching.named_mistakes import Mistake, believed
from whist_core.teaching.position import PUPIL
from whist_core.teaching.questions.answers import NOBODY, Answer, Option, who
from whist_core.teaching.questions.question import Fact, Readings, WhoQuestion

# Practice says this to pupils who may not yet know the dog's life by name.
NO_DOGS_LIFE = "Nobody at this table gets a second chance."


class RoundQuestion(WhoQuestion):
    """Only a question that is `about_next_round` needs the game to go on."""

    at: Position
    shows = "scores"
    about_next_round: ClassVar[bool] = False

    def check(self) -> None:
        if self.about_next_round and self.outcome.winner is not None:
            raise WhistError("These tricks end the game, so there is no next round to ask about.")
        if self.outcome.cutting and self.waits_for_cut():
            raise WhistError("The answer depends on who wins the cut for the dog's life.")

    def waits_for_cut(self) -> bool:
        """Whether a cut for the single dog's life could change the answer."""
        return False

    @cached_property
    def outcome(self) -> Outcome:
        return facts.outcome(self.at)

    @property
    def background(self) -> str:
        deal, rule = self.at.round.deal, self.at.rules.dogs_life
        if rule == "none":
            return NO_DOGS_LIFE if self.at.tells_house_rule else ""
        if not self._has_dogs_life:
            return "With only two players, there is no dog's life."
        had = self.called(seat for seat in deal.seats if seat not in deal.lives)
        if rule == "each":
            used = f" {sentence(does(had, 'have'))} had theirs." if had else ""
            return f"Each player can have one dog's life.{used}"
        if deal.lives:
            return "Nobody has had a dog's life yet."
        return "" if deal.dogs else "The dog's life was given in an earlier round."

    @property
    def _has_dogs_life(self) -> bool:
        return bool(first_lives(self.at.rules, len(self.at.names)))

    def called(self, seats: Iterable[int]) -> list[str]:
        return [self.name(seat) for seat in seats]

    def endings(self, held: Mistake | None) -> Iterator[tuple[Outcome, int | None]]:
        """Each outcome that fits this mistake, and who would then have won the game."""
        for outcome in believed(facts.outcome, held)(self.at):
            if outcome == self.outcome:
                yield from ((outcome, seat) for seat in believed(facts.champion, held)(self.at))
            else:
                yield outcome, outcome.winner

    def won(self, *seats: int) -> str:
        """Such as "Fox won two tricks", of players who each won as many."""
        tricks = counted(self.at.round.tricks_won[seats[0]], "trick")
        return sentence(f"{whom(*self.called(seats))} won {tricks}")

    def fate(self, seat: int, *alike: int) -> str:
        """What happens to one player and why, and to any others with no trick who fare `alike`."""
        outcome, deal = self.outcome, self.at.round.deal
        if seat not in deal.seats:
            return sentence(f"{does(self.name(seat), 'are')} out already.")
        if seat in outcome.survivors:
            fate = f"so {does(self.name(seat), 'stay')} in"
        elif seat in outcome.new_dogs:
            fate = "for the first time, and that earns a dog's life"
        elif seat in outcome.cutting:
            fate = "but must cut for the one dog's life"
        elif seat in deal.dogs:
            fate = "and a dog with no trick is out"
        else:
            are = (does(self.name(seat), "are"), "both are", "all are")[min(len(alike), 2)]
            fate = f"{self._no_life(seat)}so {are} out"
        return f"{self.won(seat, *alike)}, {fate}."

    def _no_life(self, seat: int) -> str:
        if not self._has_dogs_life:
            return ""
        if seat in self.at.round.deal.lives:
            return "and the last round gives no dog's life, "
        if self.at.rules.dogs_life == "each":
            return "and nobody gets a second dog's life, "
        return "and there is no dog's life left, "

    def game_goes_on(self) -> str:
        left = (seat for seat in self.at.round.deal.seats if seat not in self.outcome.knocked_out)
        return sentence(f"{does(self.called(left), 'are')} still in, so the game goes on.")


class WhoIsOut(RoundQuestion):
    many = True
    tests: ClassVar[tuple[Fact, ...]] = (facts.outcome,)
    refutes = ("everyone-gets-one",)

    def waits_for_cut(self) -> bool:
        return True

    def group(self, outcome: Outcome) -> tuple[int, ...]:
        return outcome.knocked_out

    def fitting(self, held: Mistake | None) -> Readings:
        for outcome in believed(facts.outcome, held)(self.at):
            yield who(*self.group(outcome))

    def why_right(self, answer: Answer) -> str:
        deal, alike = self.at.round.deal, defaultdict(list)
        for seat in sorted(set(deal.seats) - set(self.outcome.survivors)):
            alike[seat in deal.dogs, seat in deal.lives].append(seat)
        fates = (self.fate(*seats) for seats in alike.values())
        return " ".join(fates) or "Everyone won at least one trick, so everyone stays in."

    def why_not(self, option: Option) -> str:
        return self.fate(self.seat(self.right_options[0] if option is NOBODY else option))

    def why_also(self, option: Option) -> str:
        return f"You missed someone. {self.fate(self.seat(option))}"


class WhoIsADog(WhoIsOut):
    """Pick the new dogs, or all those who cut for the single dog's life."""

    def waits_for_cut(self) -> bool:
        return False

    def group(self, outcome: Outcome) -> tuple[int, ...]:
        return outcome.new_dogs or outcome.cutting


class WhoPlaysOn(WhoIsOut):
    """Who is dealt cards next."""

    about_next_round = True
    tests = (facts.outcome, facts.champion)

    def group(self, outcome: Outcome) -> tuple[int, ...]:
        return outcome.survivors + outcome.new_dogs

    def fitting(self, held: Mistake | None) -> Readings:
        for outcome, champion in self.endings(held):
            yield who(*self.group(outcome)) if champion is None else [NOBODY]

    def why_not(self, option: Option) -> str:
        return self.game_goes_on() if option is NOBODY else self.fate(self.seat(option))


class WhoWinsTheGame(RoundQuestion):
    tests = (facts.champion,)

    def fitting(self, held: Mistake | None) -> Readings:
        return (who(champion) for _, champion in self.endings(held))

    def why_right(self, answer: Answer) -> str:
        if self.outcome.winner is not None:
            return sentence(f"{does(self.name(self.outcome.winner), 'are')} the last player left.")
        return self.game_goes_on()

    def why_not(self, option: Option) -> str:
        if option is NOBODY:
            return "Count who is still in. Only one player won a trick."
        seat = self.seat(option)
        if seat in self.outcome.knocked_out:
            return self.fate(seat)
        return f"{self.won(seat)}, but someone else is still in too."


class WhoInNextRound(RoundQuestion):
    """Somebody always calls, deals and leads, so Nobody is not offered."""

    about_next_round = True

    def options(self) -> tuple[Option, ...]:
        return who(*self.at.round.deal.seats)


class WhoCalls(WhoInNextRound):
    """Pick the one who calls trumps, or all those who cut for it."""

    many = True

    @property
    def background(self) -> str:
        """Who goes out has no bearing on the call."""
        return ""

    def fitting(self, held: Mistake | None) -> Readings:
        yield who(*self.outcome.callers)

    def why_right(self, answer: Answer) -> str:
        callers = self.called(self.outcome.callers)
        if len(callers) == 1:
            return (
                f"{self.won(*self.outcome.callers)}, the most, so {does(callers, 'call')} trumps."
            )
        return sentence(f"{whom(*callers)} tie for most tricks. They cut: the highest card calls.")

    def why_not(self, option: Option) -> str:
        return (
            f"{self.won(self.seat(option))}. Someone else won more. The most tricks earns the call."
        )

    def why_also(self, option: Option) -> str:
        return f"{self.won(self.seat(option))} as well. Players who tie for most tricks all cut."


class CardsNext(RoundQuestion):
    """How many cards the pupil is dealt in the next round."""

    about_next_round = True
    tests = (facts.outcome,)

    def waits_for_cut(self) -> bool:
        return PUPIL in self.outcome.cutting

    @property
    def background(self) -> str:
        size = f"A full hand had {counted(self.at.round.deal.size, 'card')} this round."
        return f"{size} {super().background}".strip()

    def options(self) -> tuple[Option, ...]:
        size = self.at.round.deal.size
        return tuple(sorted({0, 1, self.at.round.tricks_won[PUPIL], size - 1, size}))

    def fitting(self, held: Mistake | None) -> Readings:
        return ([end.next_sizes[PUPIL]] for end in believed(facts.outcome, held)(self.at))

    def why_right(self, answer: Answer) -> str:
        return f"{self._reason} You get {counted(self._cards, 'card')}."

    def why_not(self, option: Option) -> str:
        if PUPIL in self.outcome.survivors:
            size = self.at.round.deal.size
            start = "That is" if self._comes_back else "You get"
            gets = f"{start} one card fewer than this round's {size}."
        else:
            gets = "A dog gets a single card." if self._cards else "You are dealt nothing."
        return f"{self._reason} {gets}"

    @property
    def _comes_back(self) -> bool:
        return PUPIL in self.at.round.deal.dogs and PUPIL in self.outcome.survivors

    @property
    def _reason(self) -> str:
        if self._comes_back:
            return "A dog that wins a trick gets a full hand again."
        return self.fate(PUPIL)

    @property
    def _cards(self) -> int:
        return self.outcome.next_sizes[PUPIL]


class WhoDeals(WhoInNextRound):
    tests = (facts.next_dealer,)

    def why_right(self, answer: Answer) -> str:
        dealer = self.name(self.outcome.next_dealer)
        out = self.outcome.next_dealer in self.outcome.knocked_out
        leaves = f" {sentence(does(dealer, 'deal'))} one last time, taking no cards." if out else ""
        return f"The deal moves left, from {whom(self.dealer)} to {whom(dealer)}.{leaves}"

    def why_not(self, option: Option) -> str:
        seat = self.seat(option)
        if seat == self.at.round.deal.dealer:
            return f"{self.dealer} dealt this round. The deal moves on to the left."
        return sentence(
            f"{does(self.name(seat), 'are')} not next. "
            f"The deal goes left from {whom(self.dealer)}, the way that turns go."
        )


class WhoLeadsTheRound(WhoDeals):
    def waits_for_cut(self) -> bool:
        ends = map(self.outcome.give_life, self.outcome.cutting)
        return len({holder_from(end.next_dealer + 1, end.next_sizes) for end in ends}) > 1

    def fitting(self, held: Mistake | None) -> Readings:
        for dealer in believed(facts.next_dealer, held)(self.at):
            for outcome in believed(facts.outcome, held)(self.at):
                yield who(holder_from(dealer + 1, outcome.next_sizes))

    def why_right(self, answer: Answer) -> str:
        (leader,) = answer
        dealer = self.name(self.outcome.next_dealer)
        return sentence(
            f"{does(dealer, 'deal')} next, and {does(self.label(leader), 'are')} "
            f"the first player with cards on {whose(dealer)} left."
        )

    def why_not(self, option: Option) -> str:
        seat, dealer = self.seat(option), self.name(self.outcome.next_dealer)
        if seat in self.outcome.knocked_out:
            return f"{self.fate(seat)} You need cards to lead."
        if seat == self.outcome.next_dealer:
            return sentence(f"{does(dealer, 'deal')} next, and the lead is on the dealer's left.")
        return sentence(
            f"{does(dealer, 'deal')} next. The first player with cards on {whose(dealer)} left "
            f"leads, and that is not {whom(self.name(seat))}."
        )
