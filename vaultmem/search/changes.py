"""Finds the later turn in which the owner changed what they had told, where no memory records the change."""

from collections import Counter

from vaultmem.language.claims import claim_of
from vaultmem.language.similarity import names_in
from vaultmem.language.tokens import query_terms, sentences, terms
from vaultmem.search.exchanges import Exchanges
from vaultmem.search.keywords import find_matches, rare
from vaultmem.search.need import told_in
from vaultmem.search.table import USER
from vaultmem.store.log import own_words

_ACKNOWLEDGEMENT_TERMS = 32
_READ = 10


def _later_on_subject(exchanges: Exchanges, asked: int, reply: str) -> list[int]:
    """The owner's turns that share two rare words with this one, or one that is its subject; the closest first."""
    index, table = exchanges.index, exchanges.index.table
    parts = sentences(told_in(own_words(index.stored(asked).text)))
    parts = [part for part in parts if not exchanges.weights.keys().isdisjoint(terms(part))]
    names = {name for part in parts for name in names_in(part)}
    repeated = exchanges.weights.keys() | terms(reply)
    told = {term.word: term for part in parts for term in query_terms(part) if term.weight == 1}
    day, shared = table["day"][asked], Counter[int]()
    for match in rare(find_matches(list(told.values()), index.postings, table, exchanges.sight.visible), table):
        word, found = match.term.word, match.positions
        is_later = (table["day"][found] > day) | ((table["day"][found] == day) & (found > asked))
        is_theirs = (table["role"][found] == USER) & (table["project"][found] == table["project"][asked])
        is_subject = word in names or not repeated.isdisjoint(match.term.forms)
        shared.update(dict.fromkeys(found[is_later & is_theirs].tolist(), 2 if is_subject else 1))
    close = (each for each, count in shared.items() if count >= 2 and exchanges.may_show(each))
    return sorted(close, key=lambda each: (shared[each], table["day"][each], each), reverse=True)[:_READ]


def after_changes(exchanges: Exchanges, position: int) -> int:
    """That later turn, if there is one; otherwise `position`."""
    index, asked, answer = exchanges.index, exchanges.question_of(position), exchanges.answer_to(position)
    # A longer reply is given for its own sake.
    if index.table["role"][asked] != USER or (answer and index.table.length[answer] > _ACKNOWLEDGEMENT_TERMS):
        return position
    later = _later_on_subject(exchanges, asked, index.stored(answer).text if answer else "")
    return next((each for each in later if claim_of(told_in(own_words(index.stored(each).text))).is_change), position)
