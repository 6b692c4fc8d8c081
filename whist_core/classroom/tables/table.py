"""Who sits at a shared table, and its game. Like a game, a table is never changed in place."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from whist_core.activities.game.options import in_seats, new_game, scenes_of, usual_choices
from whist_core.activities.game.paced import Paced
from whist_core.classroom.live.roster import Person, Who
from whist_core.classroom.posts import Refused
from whist_core.rules.cards import Move
from whist_core.rules.game import AnyGame
from whist_core.rules.names import ROBOTS, TABLE_ANIMALS, Name

_NAMES: dict[str, Name] = {name: name for name in (*TABLE_ANIMALS, *ROBOTS)}


class Member(NamedTuple):
    who: Who
    browser: str
    animal: Name


@dataclass(frozen=True)
class Match:
    """One game. `seats` has None for a robot, and goes on naming someone who has left.

    `helped` has (seat, round number) wherever the computer has moved for a person.
    `missed` has a seat once for each such move since that person last moved for themselves.
    """

    paced: Paced
    seats: tuple[Who | None, ...]
    opponents: str
    helped: frozenset[tuple[int, int]] = frozenset()
    missed: tuple[int, ...] = ()

    @property
    def names(self) -> list[Name]:
        return [_NAMES[name] for name in self.paced.game.players]

    @property
    def to_act(self) -> Who | None:
        return None if self.paced.to_act is None else self.seats[self.paced.to_act]

    def is_in(self, who: Who) -> bool:
        return who in self.seats and self.paced.is_in(self.seats.index(who))

    def rounds_played_by(self, seat: int | None) -> list[int]:
        """The finished rounds, from 0, in which this seat's person made all its moves."""
        return [
            index
            for index, outcome in enumerate(self.paced.game.outcomes)
            if seat in outcome.round.deal.seats and (seat, index + 1) not in self.helped
        ]

    def as_json(self) -> dict[str, Any]:
        game = self.paced.game
        return {
            "seed": str(game.seed),
            "names": game.players,
            "game": game.round.game,
            **game.options,
            "moves": [str(move) for move in game.moves],
            "seats": self.seats,
            "opponents": self.opponents,
            "helped": sorted(self.helped),
            "missed": self.missed,
        }

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Match:
        start = first_deal(data["names"], int(data["seed"]), data)
        paced, helped = Paced.resumed(start, data["moves"]), frozenset(map(tuple, data["helped"]))
        missed = tuple(data.get("missed", ()))
        return cls(paced, tuple(data["seats"]), data["opponents"], helped, missed)


def first_deal(names: list[Name], seed: int, chosen: Mapping[str, str]) -> AnyGame:
    return new_game(chosen, names, seed, dealer=seed % len(names))


@dataclass(frozen=True)
class Table:
    """`members` are in order of arrival. Those who are `barred` were removed by the teacher."""

    code: str
    members: tuple[Member, ...] = ()
    chosen: Mapping[str, str] = field(default_factory=usual_choices)
    match: Match | None = None
    barred: frozenset[Who] = frozenset()

    @property
    def number(self) -> str:
        """All of a code, except in a public class, where an x and a random part follow it."""
        return self.code.partition("x")[0]

    @property
    def label(self) -> str:
        return f"Table {self.number}"

    @property
    def pupils(self) -> list[int]:
        return [member.who for member in self.members if isinstance(member.who, int)]

    @property
    def size(self) -> int:
        return scenes_of(self.chosen).size(self.chosen)

    @property
    def has_free_seat(self) -> bool:
        return len(self.members) < self.size

    @property
    def next_names(self) -> list[Name]:
        """Those who would be dealt in now."""
        return in_seats([*(member.animal for member in self.members), *ROBOTS], self.chosen)

    @property
    def next_seats(self) -> list[Who | None]:
        return in_seats(
            [*(member.who for member in self.members), *[None] * self.size], self.chosen
        )

    @property
    def in_play(self) -> bool:
        """Whether anyone who sits here can still win."""
        match = self.match
        return bool(
            match and not match.paced.over and any(match.is_in(one.who) for one in self.members)
        )

    def still_playing(self) -> set[Who]:
        """Those whose game the engine has not yet ended, whatever the table is showing."""
        if not self.match or (game := self.match.paced.game).winner is not None:
            return set()
        return {one.who for one in self.members if self.seat_of(one.who) in game.round.deal.seats}

    def has_seat_for(self, who: Who) -> bool:
        return self.has_free_seat and who not in self.barred

    def member(self, who: Who) -> Member | None:
        return next((member for member in self.members if member.who == who), None)

    def seat_of(self, who: Who) -> int | None:
        """The seat whose cards they may see."""
        seats = self.match.seats if self.match and self.member(who) else ()
        return seats.index(who) if who in seats else None

    def animal_of(self, who: Who) -> Name | None:
        """Someone who has left is still the animal that they were dealt in as."""
        if member := self.member(who):
            return member.animal
        match = self.match
        return match.names[match.seats.index(who)] if match and who in match.seats else None

    def joined(self, person: Person) -> Table:
        """Someone who left gets their cards back. Anyone else waits for the next deal."""
        if self.member(person.who):
            return self
        if {person.who, person.guest} & self.barred:
            raise Refused(403, "Your teacher has asked you to sit at another table.")
        if not self.has_free_seat:
            raise Refused(409, "This table is full. You can watch, or find another.")
        dealt = dict(zip(self.match.names, self.match.seats, strict=True)) if self.match else {}
        free = [one for one in TABLE_ANIMALS if all(one != m.animal for m in self.members)]
        animal = min(free, key=lambda one: (dealt.get(one) != person.who, one in dealt))
        return replace(self, members=(*self.members, Member(person.who, person.browser, animal)))

    def left(self, who: Who, *, barred: bool = False) -> Table:
        members = tuple(member for member in self.members if member.who != who)
        return replace(self, members=members, barred=self.barred | {who} if barred else self.barred)

    def unbarred(self, who: Who, *, seated: bool) -> Table:
        """They are `seated` again only if there is still room."""
        if who not in self.barred:
            return self
        table = replace(self, barred=self.barred - {who})
        return table.joined(Person(who)) if seated and table.has_free_seat else table

    def signed_in(self, guest: str, pupil: Who) -> Table:
        """A guest's seat is theirs still, unless the pupil has been dealt a hand of their own."""
        match = self.match
        if match and pupil in match.seats:
            return self
        members = tuple(m._replace(who=pupil) if m.who == guest else m for m in self.members)
        if match:
            match = replace(match, seats=tuple(pupil if w == guest else w for w in match.seats))
        return replace(self, members=members, match=match)

    def choosing(self, option: str, value: str) -> Table:
        after = replace(self, chosen={**self.chosen, option: value})
        if option == "game" and int(self.chosen["players"]) < len(self.members):
            after = replace(after, chosen={**after.chosen, "players": str(len(self.members))})
        return self if after.size < len(self.members) else after

    def dealt(self, seed: int) -> Table:
        if self.in_play or not self.members:
            return self
        game = first_deal(self.next_names, seed, self.chosen)
        seats = tuple(self.next_seats)
        return replace(self, match=Match(Paced(game), seats, self.chosen["opponents"]))

    def played(self, at: Paced, move: Move, by: Who | None) -> Table:
        """A move `by` a person, or by the computer for None. One made `at` an old position is lost.

        Raises IllegalMove with the reason.
        """
        match, seat = self.match, at.to_act
        if not match or match.paced is not at or seat is None:
            return self
        if by is not None and self.seat_of(by) != seat:
            return self
        helped, missed = match.helped, tuple(one for one in match.missed if one != seat)
        if by != match.to_act:
            helped, missed = helped | {(seat, at.round_number)}, (*match.missed, seat)
        return replace(
            self, match=replace(match, paced=at.play(move), helped=helped, missed=missed)
        )

    def onward(self, at: Paced) -> Table:
        if not self.match or self.match.paced is not at:
            return self
        return replace(self, match=replace(self.match, paced=at.onward()))

    def as_json(self) -> dict[str, Any]:
        return {
            "members": self.members,
            "chosen": self.chosen,
            "match": self.match and self.match.as_json(),
            "barred": sorted(self.barred, key=str),
        }

    @classmethod
    def from_json(cls, code: str, data: Mapping[str, Any]) -> Table:
        members = tuple(Member(who, at, _NAMES[name]) for who, at, name in data["members"])
        match = data["match"] and Match.from_json(data["match"])
        return cls(code, members, data["chosen"], match, frozenset(data["barred"]))
