"""Answers to what only the user's build knows, and every consistent way of giving them."""

from __future__ import annotations

import operator
from collections.abc import Iterator, Sequence
from typing import NamedTuple

DEFINED, SYMBOL = "defined", "symbol"
COMPARISONS = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


class Question(NamedTuple):
    subject: str  # a name, or an expression in macros of unknown value
    test: str  # a comparison with `constant`; DEFINED for a macro, or SYMBOL for `.ifdef`
    constant: int = 0


class Answer(NamedTuple):
    question: Question
    holds: bool

    def __str__(self) -> str:
        """As the condition of an `#if`."""
        subject, test, constant = self.question
        if test not in COMPARISONS:
            return f"{'' if self.holds else '!'}defined({subject})"
        return f"{subject} {test} {constant}" if self.holds else f"!({subject} {test} {constant})"

    def allows(self, value: int | None) -> bool:
        """None stands for no definition, which a comparison takes for 0."""
        _, test, constant = self.question
        if test not in COMPARISONS:
            return (value is not None) == self.holds
        return bool(COMPARISONS[test](value or 0, constant)) == self.holds


Way = tuple[Answer, ...]


def disagreement(one: Way, other: Way) -> Way:
    """The answers of `one` to which `other` gives the opposite."""
    return tuple(each for each in one if Answer(each.question, not each.holds) in other)


class Choices:
    """One way to answer. It follows a script, and says no once that has run out."""

    def __init__(self, script: Sequence[bool] = ()) -> None:
        self.made: list[Answer] = []  # where either answer was possible
        self._script = script

    def ask(self, question: Question) -> bool:
        if (known := self.implied(question)) is not None:
            return known
        holds = len(self.made) < len(self._script) and self._script[len(self.made)]
        self.made.append(Answer(question, holds))
        return holds

    def implied(self, question: Question) -> bool | None:
        """The answer, if the earlier ones leave only one."""
        yes, no = (self._possible(Answer(question, holds)) for holds in (True, False))
        return None if yes and no else yes

    def _possible(self, answer: Answer) -> bool:
        subject, is_symbol = answer.question.subject, answer.question.test == SYMBOL
        answers = [
            each
            for each in (*self.made, answer)
            if each.question.subject == subject and (each.question.test == SYMBOL) == is_symbol
        ]
        # Comparisons with constants cut the numbers into ranges, and these meet every range.
        values = [each.question.constant + step for each in answers for step in (-1, 0, 1)]
        return any(all(each.allows(value) for each in answers) for value in (None, *values))


def every_choice() -> Iterator[Choices]:
    """Depth first. Each must have been asked all its questions before the next is taken."""
    script: list[bool] = []
    while True:
        yield (choices := Choices(script))
        script = [answer.holds for answer in choices.made]
        while script and script[-1]:
            script.pop()
        if not script:
            return
        script[-1] = True
