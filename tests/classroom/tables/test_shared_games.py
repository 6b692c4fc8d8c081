"""People come, go and tap at random. Their games are held to `Game`, and every frame is checked."""

import json
import random
import re
from functools import reduce

import pytest

from tests.classroom.world import World, in_a_loop
from whist_core import Game, Rules
from whist_core.rules.cards import PACK

NAMED = re.compile(r"\b(?:10|[2-9JQKA])[SHDC]\b|(?:10|[2-9JQKA])[♠♥♦♣]")
BY_NAME = {name: card for card in PACK for name in (str(card), card.label)}


def may_see(game, seat):
    """This seat's cards, and all that have lain face up, in this round and the one before."""
    seen = set()
    for round_ in game.rounds[-2:]:
        seen |= {*round_.moves, round_.deal.turned}
    for outcome in game.outcomes[-1:]:
        seen |= {card for draw in (*outcome.dog_cut, *outcome.call_cut) for _, card in draw}
    return seen if seat is None else seen | {*game.hands[seat]}


class Referee:
    """Keeps a `Game` of its own, from the moves that the table makes."""

    def __init__(self, live):
        self.live, self.game, self.finished, self.frames = live, None, 0, 0

    def catch_up(self):
        theirs = self.live.table.match.paced.game
        if not self.game or self.game.seed != theirs.seed:
            rules = Rules(self.live.table.chosen["dogs_life"])
            self.game = Game.new(theirs.players, theirs.seed, rules, theirs.rounds[0].deal.dealer)
        before, moves = self.game, theirs.moves
        assert moves[: len(before.moves)] == before.moves
        self.game = reduce(Game.play, moves[len(before.moves) :], before)
        self.finished += self.game.winner is not None and before.winner is None
        assert self.game == theirs

    def check(self, page, frame):
        self.catch_up()
        match, who = self.live.table.match, page.socket.screen.who
        seat = match.seats.index(who) if who in match.seats else None
        text = json.dumps(json.loads(frame), ensure_ascii=False)
        assert {BY_NAME[name] for name in NAMED.findall(text)} <= may_see(self.game, seat)
        assert str(self.game.seed) not in text and self.game.seed.bit_length() > 90
        if (felt := page.scene["felt"]) and '"scene"' in text and not felt["scores"]:
            assert not any(other["hand"] for other in felt["seats"][1:])
            is_seated = seat is not None and self.live.table.member(who)
            held = match.paced.round.hands[seat] if is_seated else ()
            assert page.hand == [str(card) for card in held]
        self.frames += 1


@pytest.mark.parametrize("seed", range(8))
@in_a_loop
async def test_shared_games_agree_with_the_engine_and_show_no_hidden_card(seed, monkeypatch):
    rng, world = random.Random(seed), World()
    monkeypatch.setattr("secrets.randbits", rng.getrandbits)
    size, rule = 2 + seed % 6, ("shared", "single", "each", "none")[seed % 4]
    pages, live = await world.table(rng.randint(2, size), players=size, dogs_life=rule)
    referee, sent = Referee(live), []
    world.on_frame = lambda page, text: page.path == pages[0].path and referee.check(page, text)
    pages += [await world.open(pages[0].path) for _ in range(2)]

    async def send(page, message):
        """Only the seat to act can move, by one move, and only the one that it named."""
        before, who = live.table.match, page.socket.screen.who
        await page.send(message)
        if (after := live.table.match.paced.game) != before.paced.game:
            assert before.to_act == who
            assert after == before.paced.game.play(message["key"])
        return after != before.paced.game

    for _ in range(20_000):
        place, roll = rng.randrange(len(pages)), rng.random()
        page, game = pages[place], live.table.match.paced.game
        if referee.finished and not live.table.match.paced.over:
            break
        if not page.is_open:
            pages[place] = await page.go() if roll < 0.2 else page
        elif roll < 0.02:
            page.close()
        elif roll < 0.03 and (member := live.table.member(page.socket.screen.who)):
            if len(live.table.members) > 1:
                await world.shared_tables.leave(live, member.who)
        elif roll < 0.15 and sent:
            old_page, message = rng.choice(sent[-20:])
            assert not await send(old_page, message)
        elif roll < 0.3:
            key = str(rng.choice([*PACK, "knock", "hearts", "tick", *game.legal_moves() * 20]))
            await send(page, {"key": key, "turn": page.scene["turn"]})
        elif roll < 0.5:
            await world.wait(rng.choice([1.1, 3.3, 3.3, 3.3, 70]), step=35)
        else:
            taps = [*map(str, game.legal_moves()), "Sit down", "Next round", "I am back"]
            taps += ["Next game"] * live.table.match.paced.over
            if offered := [name for name in taps if page.offers(name)]:
                message = page.tap(rng.choice(offered))
                sent += [(page, message)] * await send(page, message)
        referee.catch_up()
    world.stop()
    assert referee.finished and referee.frames > 30 and sent
