from urllib.parse import parse_qs, urlsplit

import pytest
import requests

from tests.provider import school_with_provider


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    with school_with_provider(tmp_path_factory.mktemp("school")) as running:
        yield running


def log_in(address, user):
    """At the provider's form. Gives the path at the school that the browser is sent back to."""
    with requests.Session() as browser:
        form = browser.get(address)
        resumed = browser.post(form.url, {"user": user}, allow_redirects=False)
        back = urlsplit(browser.send(resumed.next, allow_redirects=False).headers["Location"])
    return f"{back.path}?{back.query}"


def begin(visitor, invitation=None, query=""):
    """Gives the provider's address."""
    if not invitation:
        return visitor.ask("GET", f"/whist/sign-in/start{query}").headers["Location"]
    return visitor.ask("POST", "/whist/sign-in", {"link": invitation.split("link=")[1]}).json["to"]


def sign_in(school, user, invitation=None, query=""):
    visitor = school.visitor()
    return visitor, visitor.ask("GET", log_in(begin(visitor, invitation, query), user))


def is_in(visitor):
    return visitor.ask("GET", "/whist/classes/list").status == 200


@pytest.fixture(scope="module")
def oak(school):
    """Ms Oak's first browser. Her account is "oak"."""
    return sign_in(school, "oak", school.invite("Ms Oak"))[0]


def test_an_invitation_binds_an_account_which_then_signs_in_anywhere(school, oak):
    id = oak.make_class("Oak")
    at_home, reply = sign_in(school, "oak", query=f"?next=/c/{id}/whist/board/lead")
    assert reply.headers["Location"] == f"/c/{id}/whist/board/lead"
    assert [one["id"] for one in at_home.ask("GET", "/whist/classes/list").json["classes"]] == [id]
    assert at_home.ask("PUT", "/whist/account/device").status == 404
    assert b"Add a device" not in at_home.ask("GET", "/whist/account").body


def test_the_provider_is_asked_for_no_name_or_address_and_to_check_who_is_there(school):
    asked = parse_qs(urlsplit(begin(school.visitor())).query)
    expected = {"scope": ["openid"], "prompt": ["login"], "code_challenge_method": ["S256"]}
    assert asked.items() >= expected.items()


def test_a_pupils_account_at_the_same_provider_is_refused(school, oak):
    pupil, reply = sign_in(school, "ada")
    assert (reply.status, is_in(pupil)) == (403, False)
    assert b"That account is not a teacher" in reply.body


def test_an_invitation_is_spent_only_by_coming_back_with_an_account_of_ones_own(school, oak):
    invitation, waiting = school.invite("Mr Elm"), school.visitor()
    address = begin(waiting, invitation)
    assert not is_in(waiting)
    assert sign_in(school, "", invitation)[1].status == 403
    assert b"another teacher" in sign_in(school, "oak", invitation)[1].body
    assert is_in(sign_in(school, "elm", invitation)[0])
    assert waiting.ask("GET", log_in(address, "eve")).status == 403
    assert not is_in(waiting)


def test_only_the_browser_that_began_can_finish_and_only_once(school, oak):
    first, other, copy = school.visitor(), school.visitor(), school.visitor()
    back = log_in(begin(first), "oak")
    assert other.ask("GET", back).status == 400
    begin(other)
    assert other.ask("GET", back).status == 400
    assert first.ask("GET", back.replace("state=", "state=x")).status == 400
    copy.cookies = dict(first.cookies)
    assert first.ask("GET", back).status == 303
    assert copy.ask("GET", back).status == 502
    assert list(map(is_in, [first, other, copy])) == [True, False, False]


def test_an_id_token_with_anything_wrong_is_refused(school):
    invitation = school.invite("Ms Ash")
    for fault in ("signature", "alg", "iss", "aud", "exp", "nonce"):
        visitor, reply = sign_in(school, f"faulty-{fault}", invitation)
        assert (fault, reply.status, is_in(visitor)) == (fault, 502, False)
    assert is_in(sign_in(school, "faulty-nothing", invitation)[0])


def test_a_new_invitation_changes_the_account_and_removal_ends_it(school):
    old, _ = sign_in(school, "yew", school.invite("Ms Yew"))
    new, _ = sign_in(school, "yew-2", school.invite("Ms Yew", "--again"))
    assert list(map(is_in, [old, sign_in(school, "yew")[0], new])) == [False, False, True]
    school.command("remove", "Ms Yew")
    assert list(map(is_in, [new, sign_in(school, "yew-2")[0]])) == [False, False]


def test_while_the_provider_is_down_signing_in_says_so_and_teachers_carry_on(school, oak):
    visitor = school.visitor()
    back = log_in(begin(visitor), "oak")
    school.provider.kill()
    try:
        reply = visitor.ask("GET", back)
        assert (reply.status, is_in(visitor), is_in(oak)) == (502, False, True)
    finally:
        school.provider.start()
    assert b"sign-in service did not work" in reply.body
    assert "OpenID Connect failed: ConnectionError" in school.server.output
    [code] = parse_qs(urlsplit(back).query)["code"]
    assert [one for one in (code, "the-clients-secret") if one in school.server.output] == []
    # It has started again with a new key.
    assert is_in(sign_in(school, "oak")[0])
