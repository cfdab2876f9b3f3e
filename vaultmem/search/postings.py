"""The only module that uses Whoosh. It holds the postings; numpy scores them, many times faster than its searcher.

Documents are only ever appended, so a document's number is its id. `Index` knows which are still alive.
Whoosh is slow for each posting that it writes or reads, so it gets a batch of documents as one of its own,
in which each term's value is that term's postings, packed.
"""

from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import takewhile
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from whoosh import fields, formats, index
from whoosh.reading import SegmentReader

from vaultmem.language.tokens import LANGUAGE_TERM

Posting = tuple[NDArray[np.int32], NDArray[np.float32]]
_FIELD = "terms"
_MAX_CACHED_TERMS = 50_000
_NOWHERE: Posting = np.empty(0, np.int32), np.empty(0, np.float32)
_MERGE_AT = 8
_SMALL_SEGMENT = 1000


class _Terms(fields.FieldType):  # type: ignore[misc]
    """Each term with its documents and counts, in pairs."""

    def __init__(self) -> None:
        super().__init__(formats.Format(), analyzer=None)

    def index(self, value: "dict[str, array[int]]", **_: object) -> Iterator[tuple[bytes, int, float, bytes]]:
        return ((term.encode(), 1, 1.0, pairs.tobytes()) for term, pairs in value.items())


@dataclass
class _Segment:
    reader: Any
    read: dict[str, Posting] = field(default_factory=dict)

    @cached_property
    def count(self) -> int:
        return sum(batch["count"] for batch in self.reader.all_stored_fields())

    def of(self, term: str) -> Posting:
        if term not in self.read:
            if len(self.read) > _MAX_CACHED_TERMS:
                self.read.clear()
            self.read[term] = _read(self.reader, term)
        return self.read[term]


def _merge_tail(count: int, writer: Any, segments: list[Any]) -> list[Any]:
    for segment in segments[-count:]:
        with SegmentReader(writer.storage, writer.schema, segment) as reader:
            writer.add_reader(reader)
    return segments[:-count]


class Postings:
    def __init__(self, folder: Path) -> None:
        if not folder.is_dir():
            folder.mkdir(parents=True)
            index.create_in(str(folder), fields.Schema(**{_FIELD: _Terms()}, count=fields.STORED))
        self._folder = folder
        self._index = index.open_dir(str(folder))
        self._segments: dict[str, _Segment] = {}
        self._open()

    def _open(self) -> None:
        """A segment never changes, so its reader and what it has read outlive a commit."""
        old, self._segments = self._segments, {}
        schema = self._index.schema
        for segment in self._index._segments():
            name = segment.segment_id()
            if name not in old:
                old[name] = _Segment(SegmentReader(self._index.storage, schema, segment))
            self._segments[name] = old.pop(name)
        for each in old.values():
            each.reader.close()
        self.count = sum(each.count for each in self._segments.values())
        vars(self).pop("languages", None)

    def fingerprint(self) -> str:
        """Changes if the files are written to, cut short or replaced."""
        return str(sorted((file.name, file.stat().st_size) for file in self._folder.glob("*.seg")))

    def append(self, documents: Iterable[list[str]]) -> None:
        batch: dict[str, array[int]] = defaultdict(partial(array, "i"))
        number = self.count
        for terms in documents:
            for term, count in Counter(terms).items():
                batch[term].extend((number, count))
            number += 1
        if number == self.count:
            return
        with self._index.writer(limitmb=256) as writer:
            writer.merge = False
            writer.add_document(**{_FIELD: batch}, count=number - self.count)
        self._open()
        small = list(takewhile(lambda each: each.count <= _SMALL_SEGMENT, reversed(self._segments.values())))
        if len(small) >= _MERGE_AT:
            self._index.writer().commit(mergetype=partial(_merge_tail, len(small)))
            self._open()

    def of(self, term: str) -> Posting:
        """The documents that hold a term, and how often."""
        found = [posting for each in self._segments.values() if (posting := each.of(term)) is not _NOWHERE]
        if len(found) <= 1:
            return found[0] if found else _NOWHERE
        documents, counts = zip(*found, strict=True)
        return np.concatenate(documents), np.concatenate(counts)

    def starting_with(self, prefix: str) -> set[str]:
        readers = (each.reader for each in self._segments.values())
        return {term.decode() for reader in readers for term in reader.expand_prefix(_FIELD, prefix)}

    @cached_property
    def languages(self) -> dict[str, int]:
        """How many documents are in each language that has only a stemmer."""
        marks = sorted(self.starting_with(LANGUAGE_TERM))
        return {mark.removeprefix(LANGUAGE_TERM): len(self.of(mark)[0]) for mark in marks}

    def close(self) -> None:
        for each in self._segments.values():
            each.reader.close()


def _read(reader: Any, term: str) -> Posting:
    if (_FIELD, term.encode()) not in reader:
        return _NOWHERE
    batches, matcher = [], reader.postings(_FIELD, term.encode())
    while matcher.is_active():
        batches.append(matcher.value())
        matcher.next()
    pairs = np.frombuffer(b"".join(batches), np.int32)
    return pairs[::2].copy(), pairs[1::2].astype(np.float32)
