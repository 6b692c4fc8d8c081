"""A worksheet for each topic: a reminder of its rules, and eight practice questions."""

from whist_core.rules.chance import chance, shuffled
from whist_core.teaching.practice.fresh_questions import FORMS, drawn, question_for
from whist_core.teaching.questions.answers import NOBODY
from whist_core.teaching.questions.question import Question
from whist_core.teaching.topics import TOPICS

LENGTH = 8

REMINDERS = {
    "tricks": "Everyone plays one card. That is a trick, and the highest card wins it. From low "
    "to high: 2 3 4 5 6 7 8 9 10 J Q K A. The winner puts the trick aside and leads the next one.",
    "following-suit": "The first card is led. If you have its suit, you must play that suit. If "
    "not, throw away any card. The highest card of the suit led wins, and the winner leads next.",
    "trumps": "The turned-up card shows trumps. Follow suit if you can. If you cannot, play any "
    "card. The highest trump wins. With no trump, the highest card of the suit led wins.",
    "elimination": "This sheet has no dog's life: no tricks means out. The last player left wins. "
    "Each round has one card fewer. Most tricks calls trumps; players who tie cut. The deal moves "
    "left, even to a player just knocked out. The first player with cards on the dealer's left "
    "leads.",
    "dogs-life": "This sheet plays Shared: once in a game, the first players with no trick become "
    "dogs, with one card. A dog may play it or knock, whatever is led, but must play in the last "
    "trick. If a dog wins, the next player leads, and the dog gets a full hand next round. A dog "
    "with no trick is out.",
}


def worksheet(topic: str, seed: int) -> list[Question]:
    """A question for each of the topic's mistakes, and ordinary ones in the forms least used."""
    rng = chance("worksheet", topic, seed)
    levels = ["easy", "medium"] * LENGTH
    aims = TOPICS[topic].mistakes[:LENGTH]
    questions = [question_for(held, levels.pop(), rng) for held in aims]
    while len(questions) < LENGTH:
        # Questions made for a mistake often have the answer "Nobody", which pupils would notice.
        asked = [type(q) for q in questions if NOBODY not in q.model_answer()]
        form = min(FORMS[topic], key=lambda form: asked.count(form.kind))
        fresh = drawn([form], topic, levels.pop(), rng)
        questions.append(next(q for q in fresh if NOBODY not in q.model_answer()))
    return sorted(shuffled(questions, rng), key=lambda question: len(question.at.names))
