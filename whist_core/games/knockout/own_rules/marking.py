"""Marks a student's rules against the engine. It contains accidents, and is no sandbox."""

import inspect
from collections.abc import Callable, Iterator
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from time import perf_counter
from typing import Any

from whist_core.games.knockout.own_rules.cases import RULES, Case, UnusableAnswer
from whist_core.rules.chance import chance
from whist_core.rules.code_errors import function_error, own_lines
from whist_core.rules.errors import WhistError
from whist_core.rules.wording import listed
from whist_core.strategy.players import watchdog

CHECK_SECONDS = 60

Rule = Callable[..., object]


@dataclass(frozen=True)
class Answer:
    """What a function said in one position, or else the `trouble` that kept it from saying.

    `lines` are those of its code at which the trouble came.
    """

    case: Case
    value: Any = None
    trouble: str = ""
    lines: tuple[str, ...] = ()
    printed: str = ""

    @property
    def is_right(self) -> bool:
        return not self.trouble and self.value == self.case.right

    @property
    def complaint(self) -> str:
        case = self.case
        if self.trouble:
            return f"Your {case.rule} {self.trouble}"
        theirs, right = case.in_words(self.value), case.in_words(case.right)
        return f"Your {case.rule} returned {theirs}, but the rules say {right}."


@dataclass(frozen=True)
class Mark:
    """`wrong` is the answer in the smallest position that the function got wrong."""

    rule: str
    passed: bool
    text: str
    wrong: Answer | None = None


def answer_to(case: Case, function: Rule) -> Answer:
    printed, arguments = watchdog.Printed(), case.arguments()
    try:
        with redirect_stdout(printed), redirect_stderr(printed):
            value = watchdog.with_time_limit(lambda: case.read(function(*arguments)))
    except watchdog.ACCIDENTS as error:
        lines = tuple(own_lines(error))
        return Answer(case, None, _trouble(error, case, function), lines, printed.last_lines())
    return Answer(case, value, printed=printed.last_lines())


def _trouble(error: BaseException, case: Case, function: Rule) -> str:
    match error:
        case UnusableAnswer():
            return str(error)
        case TypeError() if not _takes(function, case.parameters):
            return f"must begin like this: def {case.rule}({', '.join(case.parameters)}):"
    return function_error(error)


def _takes(function: Rule, parameters: tuple[str, ...]) -> bool:
    try:
        inspect.signature(function).bind(*parameters)
    except (TypeError, ValueError):
        return False
    return True


def case_type(rule: str) -> type[Case]:
    if rule not in RULES:
        raise WhistError(f"rule must be {listed(RULES, 'or')}, not {rule!r}.")
    return RULES[rule]


class Check:
    """One rule's check, a position at a time so that it can be stopped. It ends in a `mark`."""

    def __init__(self, rule: str, function: Rule) -> None:
        self.rule, self._function = rule, function
        self._cases: Iterator[Case] = case_type(rule).dealt(chance("own rules", rule))
        self._seconds = 0.0
        self.agreed = 0
        self.mark: Mark | None = None

    def step(self) -> None:
        if (case := next(self._cases, None)) is None:
            text = f"Your {self.rule} agrees with the rules in all {self.agreed:,} positions."
            self.mark = Mark(self.rule, True, text)
            return
        began = perf_counter()
        answer = answer_to(case, self._function)
        self._seconds += perf_counter() - began
        if not answer.is_right:
            wrong = self._smallest(answer)
            self.mark = Mark(self.rule, False, wrong.complaint, wrong)
        elif self._seconds > CHECK_SECONDS:
            text = f"Your {self.rule} is too slow to check in {CHECK_SECONDS} seconds."
            self.mark = Mark(self.rule, False, text)
        else:
            self.agreed += 1

    def _smallest(self, wrong: Answer) -> Answer:
        """Take cards away for as long as the function stays wrong."""
        for case in wrong.case.smaller():
            if not (answer := answer_to(case, self._function)).is_right:
                return self._smallest(answer)
        return wrong


def mark_rule(rule: str, function: object) -> Mark:
    """The text of a failed mark ends with the arguments that show the fault."""
    if not callable(function):
        return Mark(case_type(rule).rule, False, f"There is no function called {rule}.")
    check = Check(rule, function)
    while (mark := check.mark) is None:
        check.step()
    if mark.wrong is None:
        return mark
    given = mark.wrong.case.call.replace("\n", ", ")
    return Mark(rule, False, f"{mark.text} It was given {given}.", mark.wrong)
