"""PBN files, as bridge programs write them and as people then change them."""

import io
import json
import re
from random import Random

import pytest
from click.testing import CliRunner

from tests.peers import peer
from whist_core import WhistError
from whist_core.cli import main
from whist_core.records import read_deal, write_deal
from whist_core.records.folder import read_folder
from whist_core.records.pbn.boards import LARGEST_PBN, read_boards
from whist_core.records.replay.frames import frames_of
from whist_core.records.replay.transcript import result

DEAL = "N:AKQJ.T98.765.432 T98.765.432.AKQJ 765.432.AKQJ.T98 432.AKQJ.T98.765"
# West leads, and takes the first trick. North takes the second, with a lead from South's column.
BOARD = f"""[Event "Club night"]
[Board "7"]
[Dealer "E"]
[Deal "{DEAL}"]
[Declarer "S"]
[Contract "2DX"]
[Auction "E"]
Pass 2D X Pass
Pass Pass
[Play "W"]
HA H8 H5 H2
S2 SA S8 S5
C5 C2 CA C8
-  -  D2 -
*
"""
PASSED = f'[Board "8"]\n[Dealer "W"]\n[Deal "{DEAL}"]\n[Declarer ""]\n[Contract "Pass"]\n'
EXPECTED = {
    "dealer": "South",
    "trumps": "diamonds",
    "trick_winners": ["West", "North", "East"],
    "tricks_won": [1, 1, 0, 1],
    "new_dogs": [],
    "knocked_out": [],
}


def first_round(source, board=1):
    return result(read_deal(source, board))["rounds"][0]


def test_play_is_read_by_column_and_stops_at_the_claim():
    record = read_deal(BOARD)
    assert (record.players, record.title) == (
        ("North", "East", "South", "West"),
        "Board 7, Club night",
    )
    assert first_round(BOARD) == EXPECTED
    assert [str(card) for card in record.chapters[0].round.moves[8:]] == [
        "2C",
        "AC",
        "8C",
        "5C",
        "2D",
    ]
    assert record.chapters[0].round.deal.turned is None
    assert read_deal(write_deal(record)) == record


@pytest.mark.parametrize(
    "changed",
    [
        BOARD.replace("\n", "\r\n"),
        "\ufeff% PBN 2.1\n% EXPORT\n\n\n" + BOARD + "\n\n \n",
        BOARD.lower(),
        BOARD.replace("\n[Declarer", "\n\n[Declarer").replace("\nS2", "\n\nS2"),
        BOARD.replace("\n*\n", "\x1a"),
        '[Event "A title page"]\n[Board ""]\n[Deal ""]\n\n' + BOARD,
        BOARD.replace("]\n[", "] ["),
        BOARD.replace("[Deal ", '{A remark\n\nwith a gap, and [Deal "N:-"] in it}\n[Deal '),
        BOARD.replace("SA S8", "SA! =1= S8? $4 ; the * ace\n"),
        BOARD.replace("-  -  D2 -\n*", "- - D2 *"),
        BOARD.replace("-  -  D2 -\n*", "-- -- D2 --"),
        BOARD.replace("H5 H2\n", "H5 H2 "),
        BOARD.replace('[Declarer "S"]', '[Declarer "^S"]'),
        BOARD.replace('[Declarer "S"]\n', ""),
        BOARD.replace("Club night", 'The "Crown" \\"Inn\\"'),
        BOARD.replace("765.432.AKQJ.T98", "-"),
        BOARD.replace("T9", "109"),
        BOARD.replace(DEAL, "E:" + " ".join(DEAL[2:].split()[n] for n in (1, 2, 3, 0))),
        BOARD.replace("Club night", "Caf\xe9").encode("latin-1") + b"{\xff\xfe}",
    ],
)
def test_a_board_written_another_way_is_the_same_deal(changed):
    assert read_deal(changed).chapters[0].round == read_deal(BOARD).chapters[0].round


def notes(source):
    return [(str(note.about), note.say) for note in read_deal(source).chapters[0].notes]


@pytest.mark.parametrize("before", ["", "%Content-type: text/x-pbn; charset=ISO-8859-1\n"])
@pytest.mark.parametrize("others", [0, 300])
@pytest.mark.parametrize(
    ("event", "encoding"),
    [
        *(("Chloé's £5 prize", name) for name in ("latin-1", "cp1252", "utf-8", "utf-8-sig")),
        *(("ÉTÉ – “Noël’s” €5", name) for name in ("cp1252", "utf-8")),
        ("♠♥♦♣ ♠A ♥K ♦Q ♣J 桥牌", "utf-8"),
    ],
)
def test_accents_and_signs_are_read_as_they_were_saved(event, encoding, others, before):
    text = before + BOARD.replace("Club night", event) + f"\n{BOARD}" * others
    assert read_deal(text.encode(encoding)).title == f"Board 7, {event}"


def test_commentary_is_kept():
    text = BOARD.replace("SA S8", "SA {The \\S ace.} S8") + "{Well\n played}"
    text = text.replace("[Auction", "{<b>Tight</b> &amp; fair.}[Auction")
    assert read_deal(text).intro.endswith("Tight & fair.")
    assert notes(text)[:2] == [("AS", "The ♠ ace."), ("2D", "Well played")]


@pytest.mark.parametrize("reference", ["HA =1=", "HA=1=", "HA! =1= =3="])
@pytest.mark.parametrize("gap", ["", "\n"])
def test_a_numbered_note_goes_on_its_card_and_the_auction_keeps_its_own(reference, gap):
    text = BOARD.replace("[Play", '[Note "1:weak"]\n[Note "3:a double"]\n[Play')
    text = text.replace("HA", reference).replace("C2", "C2 =2=")
    text += f'{gap}[Note "1:top of a run"]\n[Note "2: low: no signal"]\n'
    assert notes(text)[:-1] == [("AH", "top of a run"), ("2C", "low: no signal")]


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("[Auction", '[Result "9"]\n[Auction', "at a claim: .* South's side took 9 tricks"),
        ("", "", "at a claim, or because no more was written down"),
        ("*", "", "The rest of the play was not written down"),
        (BOARD[BOARD.index("HA H8") :], 'HA - - -\n*\n[Result "9"]', "was not written down"),
    ],
)
def test_a_board_says_why_it_stops_and_still_does_as_a_deal_file(old, new, said):
    record = read_deal(write_deal(read_deal(BOARD.replace(old, new))))
    assert re.search(said, frames_of(record)[-1].note)


ENDING = '[Deal "N:K2.7.. A3.8.. 54.9.. 76.T.."]\n[Contract "S"]\n[Play "E"]\n'


@pytest.mark.parametrize("declarer", ["", '[Declarer "S"]\n'])
def test_an_end_position_has_trumps_with_no_level_and_is_led_by_any_seat(declarer):
    text = f"{declarer}{ENDING}SA S4 S6 S2\nH8 H9 HT H7\nS3 S5 S7 SK\n*"
    assert first_round(text)["trumps"] == "spades"
    assert first_round(text)["trick_winners"] == ["East", "West", "North"]
    assert "North" not in read_deal(text).intro and notes(text) == []


def test_a_repeated_tag_comes_from_the_nearest_board_that_has_it():
    text = "\n".join([BOARD, PASSED, BOARD.replace("Club night", "#")])
    titles = [board.title for board in read_boards(text.encode())]
    assert titles == ["Board 7, Club night", "Board 8", "Board 7, Club night"]


@pytest.mark.parametrize("gap", ["\n", "\n{The other table}\n"])
@pytest.mark.parametrize("first", [BOARD, PASSED.partition("[Declarer")[0]])
@pytest.mark.parametrize("then", [BOARD, PASSED.partition("[Declarer")[0]])
def test_a_record_with_no_deal_spoils_no_other(first, then, gap):
    other = '[Room "Closed"]\n[Declarer "N"]\n[Contract "3C"]\n[Play "E"]\nCA CT C5 C2\n*\n'
    text = gap.join([first, other, then])
    assert [first_round(text, 1), first_round(text, 2)] == [first_round(first), first_round(then)]


@pytest.mark.parametrize("board", [PASSED, PASSED.partition("[Declarer")[0]])
def test_a_board_with_no_contract_has_no_trumps_and_its_own_dealer(board):
    assert first_round(board) == EXPECTED | {
        "dealer": "West",
        "trumps": "none",
        "trick_winners": [],
        "tricks_won": [0] * 4,
    }


@pytest.mark.parametrize("between", ["\n", "", "\r\n \r\n"])
def test_boards_are_counted_by_their_place_whatever_their_tags_say(between):
    text = between.join([PASSED, BOARD.replace(DEAL, "#").replace('[Event "Club night"]\n', "")])
    assert first_round(text, 2) == EXPECTED
    with pytest.raises(WhistError, match="no board 7: this file has two deals"):
        read_deal(text, 7)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("H8 H5", "SK H5", "Board 2 of the file, trick 1: North played K♠ but holds hearts"),
        ("H8 H5", "HX H5", 'play: "HX" cannot be read'),
        ("AKQJ.T98.765.432", "AKQJ.T98.765.43", "uneven: North has 12 cards"),
        ("AKQJ.T98.765.432", "AKQJ.T98.765.43A", "ace of clubs .* dealt twice"),
        (" 432.AKQJ.T98.765", "", "three hands, and needs four"),
        ("765.432.AKQJ.T98 432.AKQJ.T98.765", "- -", "leaves some hands out"),
        ("N:AKQJ", "AKQJ", "after a seat"),
        ("H8 H5", "^L H8 H5", r"\^L marks a lead out of turn"),
        ("2DX", "8D", 'contract "8D"'),
        ('Declarer "S"', 'Declarer "Q"', "Declarer should be N, E, S or W"),
    ],
)
def test_a_bad_board_names_its_cause_and_spoils_no_other(old, new, cause):
    text = "\n".join([BOARD, BOARD.replace(old, new), BOARD])
    with pytest.raises(WhistError, match=cause):
        read_deal(text, 2)
    assert first_round(text, 1) == first_round(text, 3) == EXPECTED


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"pn|A,B,C,D|st||md|3S2389JHTD3JC237K,,,|rh||", "LIN file"),
        (b"\xef\xbb\xbfvg|Final,,I,1,16|\r\nrs|3NS=|", "LIN file"),
        (b"% PBN 2.1\n", "has no board"),
        (b"%" * (LARGEST_PBN + 1), "over 700 kB"),
        (b'[Board "1"]\n' * 2001, "over 2,000 boards"),
    ],
    ids=["lin", "vugraph", "no board", "too big", "too many"],
)
def test_a_file_that_cannot_be_used_is_named_for_what_it_is(data, cause):
    with pytest.raises(WhistError, match=cause):
        read_deal(data)


def test_replay_and_a_folder_read_it(tmp_path):
    (tmp_path / "Club.PBN").write_text("\n".join([PASSED, BOARD]))
    (tmp_path / "match.lin").write_text("pn|A,B,C,D|")
    run = CliRunner().invoke(main, ["replay", str(tmp_path / "Club.PBN"), "--board", "2", "--json"])
    assert json.loads(run.output)["rounds"] == [EXPECTED]
    told = CliRunner().invoke(main, ["replay", str(tmp_path / "Club.PBN")]).output
    assert "There are no trumps. North leads." in told
    found = read_folder(tmp_path)
    assert [board.title for board in found.boards["Club"]] == ["Board 8", "Board 7, Club night"]
    assert "LIN file" in found.refused["match.lin"]


def test_boards_that_endplay_writes_give_the_tricks_that_it_counts():
    types, pbn = peer("endplay.types"), peer("endplay.parsers.pbn")
    rng, boards, counted = Random(1), [], []
    for number in range(60):
        pack = rng.sample([suit + rank for suit in "SHDC" for rank in "23456789TJQKA"], 52)
        deal = types.Deal()
        for place, card in enumerate(pack):
            deal[types.Player(place % 4)].add(types.Card(card))
        declarer, trumps = types.Player(number % 4), types.Denom(number % 5)
        deal.first, deal.trump = declarer.lho, trumps
        table, play, winners = deal.copy(), [], []
        for turn in range(1, 1 + (52 if number % 2 else rng.randrange(52))):
            play.append(rng.choice(table.legal_moves()))
            table.play(play[-1])
            winners += [table.first.name.title()] * (turn % 4 == 0)
        contract = types.Contract(level=1, denom=trumps, declarer=declarer)
        boards.append(types.Board(deal, play=play, board_num=number + 1, contract=contract))
        counted.append((winners, len(play)))
    file = io.StringIO()
    pbn.dump(boards, file)
    records = [board.record for board in read_boards(file.getvalue().encode())]
    read = [
        (result(r)["rounds"][0]["trick_winners"], len(r.chapters[0].round.moves)) for r in records
    ]
    assert read == counted
