"""Did you mean: queries spelled with words that the viewer can see."""

import difflib
import re
from itertools import filterfalse, islice

from vaultmem.language import fold
from vaultmem.language.tokens import query_terms
from vaultmem.search.index import Index
from vaultmem.search.keywords import Match
from vaultmem.search.table import Flags

_LIKENESS = 0.7
_MAX_WORDS = 8


def _spellings(index: Index, allowed: Flags, match: Match) -> list[str]:
    word = match.term.word
    known = index.postings.starting_with(word[0]) | index.postings.starting_with(word[1])
    found: dict[str, float] = {}
    for term in difflib.get_close_matches(min(match.term.forms, key=len), known, 8, _LIKENESS - 0.1):
        positions = index.table.position[index.postings.of(term)[0]]
        seen = [position for position in positions[:200].tolist() if position >= 0 and allowed[position]]
        for stored in map(index.stored, islice(filterfalse(index.is_echo, seen), 1)):
            # The index holds stems; the word itself is in the passage.
            for written in set(re.findall(r"[^\W_]{3,40}", f"{stored.text[:5000]} {stored.path}")):
                if fold(written)[:2] == term[:2] and term in query_terms(written)[0].forms:
                    found[written.lower()] = difflib.SequenceMatcher(None, word, fold(written)).ratio()
    return sorted((each for each in found if found[each] >= _LIKENESS), key=lambda each: (-found[each], each))


def suggestions(index: Index, allowed: Flags, matches: list[Match]) -> list[str]:
    missing = [match for match in matches if not len(match.positions) and len(match.term.word) > 2][:_MAX_WORDS]
    spellings = [found for match in missing if (found := _spellings(index, allowed, match))]
    if len(spellings) == 1:
        return spellings[0][:3]
    return [" ".join(found[0] for found in spellings)] if spellings else []
