"""Logged turns as exchanges: a prompt with the reply to it."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from vaultmem.language.sentences import sentence_of
from vaultmem.notes.encoding import one_line
from vaultmem.search.blocks import Line, excerpt, label
from vaultmem.search.hits import hit_at
from vaultmem.search.index import Index
from vaultmem.search.table import ACTIVE, ASSISTANT, USER, Flags, Sight
from vaultmem.store.log import digest, own_words
from vaultmem.store.vectors import code

_QUESTION_CHARS, ANSWER_CHARS = 110, 360
_LATEST = 2


@dataclass(frozen=True)
class Exchanges:
    """A position may be that of any turn of an exchange. `weights` are those of the prompt's terms."""

    index: Index
    sight: Sight
    allowed: Flags
    weights: dict[str, float]
    project: str

    def _goes_on_with(self, role: int, position: int) -> bool:
        """Whether there is a turn of this role here, in the same conversation as the one before it."""
        table = self.index.table
        return bool(position < table.size and table["role"][position] == role and not table["starts_section"][position])

    def may_show(self, position: int) -> bool:
        return bool(self.allowed[position]) and not self.index.is_echo(position)

    def question_of(self, position: int) -> int:
        while self._goes_on_with(ASSISTANT, position):
            position -= 1
        return position

    def answer_to(self, position: int) -> int | None:
        answer = self.question_of(position) + 1
        return answer if self._goes_on_with(ASSISTANT, answer) else None

    def text(self, position: int) -> str:
        parts = {self.question_of(position), position, self.answer_to(position)}
        return "\n".join(self.index.stored(each).text for each in parts if each is not None)

    def last_word(self, position: int) -> int:
        """If the owner turned the answer down, the exchange in which they did so; otherwise this one."""
        after = position + 1
        while self._goes_on_with(ASSISTANT, after):
            after += 1
        if self.answer_to(position) is None or not self._goes_on_with(USER, after) or not self.may_show(after):
            return position
        return after if sentence_of(self.index.stored(after).text[:200]).says("correction") else position

    def line(self, position: int) -> Line | None:
        """The answer, with its question in brief."""
        asked, answer = self.question_of(position), self.answer_to(position)
        if answer is None or not (self.may_show(asked) and self.may_show(answer)):
            return None
        prompt, reply = (hit_at(self.index, self.sight, each, self.index.stored(each), 0) for each in (asked, answer))
        question = one_line(own_words(self.index.stored(asked).text) or prompt.text)
        brief, said = excerpt(question, self.weights, _QUESTION_CHARS), excerpt(reply.text, self.weights, ANSWER_CHARS)
        return Line(digest(reply.text), f"{label(reply, self.project)}, to “{brief}”: {said}")

    def latest(self) -> Iterator[Line]:
        """How the last conversation in this project ended."""
        table = self.index.table
        is_here = table["project"] == code(self.project.casefold())
        prompts = np.flatnonzero(self.allowed & is_here & (table["role"] == USER) & (self.sight.status == ACTIVE))
        if len(prompts):
            last = prompts[table["day"][prompts] == table["day"][prompts].max()][-1]
            yield from filter(
                None, map(self.line, prompts[table.section[prompts] == table.section[last]][-_LATEST:].tolist())
            )
