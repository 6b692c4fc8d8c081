from whist_core.classroom.tournament.standings import Entry


def test_every_entrant_of_a_large_class_has_a_name_of_their_own():
    assert len({Entry(number).animal for number in range(1, 61)}) == 60
