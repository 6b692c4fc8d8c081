"""Deal files of format 2."""

import re
from itertools import pairwise
from random import Random

import pytest

from tests.games.two_sided.examples import each_game, played_out
from whist_core import ClassicWhist, Game, GermanWhist, WhistError
from whist_core.course.lessons import LESSONS
from whist_core.records import Record, read_deal, write_deal
from whist_core.records.folder import read_folder
from whist_core.records.links import read_link, write_link
from whist_core.records.replay.frames import frames_of
from whist_core.records.replay.transcript import result
from whist_core.rules.names import YOU
from whist_core.strategy import solve

CLASSIC = (LESSONS / "deals/classic/01-trust-your-partner.toml").read_text(encoding="utf-8")
GERMAN = (LESSONS / "deals/german/01-win-one-lose-one.toml").read_text(encoding="utf-8")
WORKED = {path.stem[3:]: read_deal(path.read_bytes()) for path in LESSONS.glob("deals/*/*.toml")}


@each_game
@pytest.mark.parametrize("seed", range(3))
def test_a_game_is_written_and_read_back_at_any_point(kind, seed):
    positions = played_out(kind.new(seed=seed), Random(seed))
    for game in (*positions[::17], positions[-1]):
        record = Record.of_game(game, "Ours")
        assert read_deal(write_deal(record)) == record == read_link(write_link(record))
    assert write_deal(record).startswith(f'format = 2\ngame = "{record.game}"\n')
    winners = [name for seat, name in enumerate(game.players) if seat % 2 == game.winner]
    assert result(record)["winner"] == " and ".join(winners)
    assert result(record)["rounds"][-1]["knocked_out"] == []


def test_a_knockout_game_is_still_written_as_format_1():
    assert write_deal(Record.of_game(Game.new(seed=1))).startswith("format = 1\nplayers")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"german"', '" German Whist"'),
        ("format = 2\n", ""),
        ('trumps = "spades"', ""),
        ('trumps = "spades"', 'turned = "AS"'),
        ('"AS 4C 2C KS"', '["A♠", "4♣", "2c, king of spades"]'),
        ("stock =", "Stock ="),
    ],
)
def test_a_file_typed_another_way_is_the_same_deal(old, new):
    assert read_deal(GERMAN.replace(old, new)) == read_deal(GERMAN)


@pytest.mark.parametrize(
    ("text", "old", "new", "cause"),
    [
        (CLASSIC, '"classic"', '"bridge"', '"bridge" is not a game'),
        (CLASSIC, ', "Badger"]', "]", "Classic Whist is for four players, not 3"),
        (CLASSIC, 'turned = "3C"', 'turned = "7C"', "7♣ is not in Badger's hand"),
        (CLASSIC, '"clubs"', '"hearts"', "trumps are clubs, not hearts"),
        (CLASSIC, "4S AH", "AH", "uneven: Fox has three cards"),
        (CLASSIC, "AH 2H 5D", "AH JS 5D", "trick 1: Owl played J♠ but holds hearts"),
        (CLASSIC, "AH 2H 5D", "AH knock 5D", "a move that Classic Whist does not have"),
        (CLASSIC, "[[rounds]]", 'dogs_life = "each"\n[[rounds]]', "only in Knockout"),
        (CLASSIC, "hands =", 'stock = "2D 3D"\nhands =', 'only with game = "german"'),
        (GERMAN, 'game = "german"', "", 'only with game = "german"'),
        (GERMAN, '2C KS"\n', '2C"\n', "even number of cards"),
        (GERMAN, "AS 4C 2C", "AS 9H 2C", "dealt twice: to Owl and to the stock"),
        (GERMAN, '"spades"', '"none"', "always has trumps"),
        (GERMAN, '"2C KS"', '"4C AS", "KS KH"', "trick 4: Owl played K♥ but does not hold"),
    ],
    ids=lambda value: value[:20],
)
def test_a_wrong_file_is_refused_with_its_cause(text, old, new, cause):
    assert old in text
    with pytest.raises(WhistError, match=cause):
        read_deal(text.replace(old, new))


def test_a_later_round_must_follow_from_the_one_before():
    classic, german = (
        write_deal(Record.of_game(played_out(kind.new(seed=1), Random(1))[-1]))
        for kind in (ClassicWhist, GermanWhist)
    )
    for text, cause in [
        (classic.replace('dealer = "Fox"', 'dealer = "Owl"'), "Fox's turn to deal"),
        (classic + classic[classic.rindex("[[rounds]]") :], "game is over"),
        (german + german[german.index("[[rounds]]") :], "one deal"),
    ]:
        with pytest.raises(WhistError, match=cause):
            read_deal(text)


def test_only_the_reader_is_told_which_hidden_card_they_drew():
    game = played_out(GermanWhist.new([YOU, "Fox"], seed=2), Random(2))[-1]
    said = [frame.said for frame in frames_of(Record.of_game(game)) if frame.kind == "trick"]
    stock = game.round.deal.stock
    for text, trick, face_up, under in zip(
        said, game.round.tricks, stock[::2], stock[1::2], strict=False
    ):
        assert (
            f"{('You win, and take', 'Fox wins, and takes')[trick.winner]} the {face_up.label}"
            in text
        )
        assert (under.label in text) == (trick.winner == 1)
    assert ["tricks count" in text for text in said] == [n == 12 for n in range(26)]


@pytest.mark.parametrize("seed", range(5))
def test_the_figures_told_at_a_classic_rounds_end_are_those_of_its_tricks(seed):
    game = played_out(ClassicWhist.new(seed=seed), Random(seed))[-1]
    ends = [frame for frame in frames_of(Record.of_game(game)) if frame.kind == "end"]
    score = [0, 0]
    for frame in ends:
        won = [sum(trick.winner % 2 == side for trick in frame.round.tricks) for side in (0, 1)]
        top = int(won[1] > 6)
        score[top] += won[top] - 6
        last = [score[top]] if frame is ends[-1] else [score[top], score[1 - top]]
        figures = [won[top], won[top] - 6, won[top] - 6, *last]
        assert list(map(int, re.findall(r"\d+", frame.said))) == figures
        assert frame.said.startswith(("Fox and Hare", "Owl and Badger")[top])


def before(slug, card):
    steps = pairwise(WORKED[slug].chapters[0].round.history())
    return next(now for now, after in steps if str(after.moves[-1]) == card)


def holders(round_, suit):
    return [seat for seat, hand in enumerate(round_.hands) if any(c.suit == suit for c in hand)]


def test_each_game_has_three_finished_worked_deals_that_grow_to_thirteen_cards():
    for game in ("classic", "german"):
        records = read_folder(LESSONS / "deals" / game).deals.values()
        sizes = [len(record.chapters[0].round.deal.hands[0]) for record in records]
        assert len(sizes) == 3 and sizes == sorted(sizes) and sizes[-1] == 13
        assert all(record.game == game and record.chapters[0].outcome for record in records)


def test_what_the_worked_deals_say_of_their_cards_is_true():
    won = {slug: record.chapters[0].round.tricks_won for slug, record in WORKED.items()}
    assert won["trust-your-partner"] == (3, 0, 1, 0)
    assert won["a-whole-deal"][::2] == (7, 2)
    assert holders(before("the-long-suit", "AH"), "spades") == [0]
    assert holders(before("the-long-suit", "AH"), "hearts") == [0, 1, 2, 3]
    assert holders(before("the-long-suit", "JS"), "hearts") == []
    assert holders(before("a-whole-deal", "AC"), "diamonds") == [0]
    assert 3 not in holders(before("a-whole-deal", "AD"), "clubs")
    counts = {slug: record.chapters[0].round.side_tricks for slug, record in WORKED.items()}
    assert (won["win-one-lose-one"], counts["win-one-lose-one"]) == ((3, 1), (2, 0))
    assert (won["remember-the-king"], counts["remember-the-king"]) == ((3, 5), (0, 4))
    assert (won["a-whole-game"], counts["a-whole-game"]) == ((10, 16), (8, 5))
    sure = solve(before("remember-the-king", "AC"), {1})
    assert [str(card) for card, tricks in sure.items() if tricks == 4] == ["AC"]
    assert max(before("a-whole-game", "QH").hands[0]).label == "Q♥"
    assert max(before("a-whole-game", "3C").legal_moves()).rank > 6
