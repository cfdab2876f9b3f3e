"""The only module that uses Whoosh. It holds the postings; numpy scores them, many times faster than its searcher.

Documents are only ever appended, so a document's number is its id. `Index` knows which are still alive.
"""

import heapq
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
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
    """A field of terms that are already analysed."""

    def __init__(self) -> None:
        super().__init__(formats.Existence(), analyzer=None)

    def index(self, value: list[str], **_: object) -> Iterator[tuple[bytes, int, float, bytes]]:
        return ((term.encode(), count, float(count), b"") for term, count in Counter(value).items())


def _merge_tail(writer: Any, segments: list[Any]) -> list[Any]:
    """Join the small segments at the end, in order, so that no document changes its number."""
    kept = len(segments) - _small_tail(segments)
    for segment in segments[kept:]:
        with SegmentReader(writer.storage, writer.schema, segment) as reader:
            writer.add_reader(reader)
    return segments[:kept]


def _flush(writer: Any) -> None:
    writer.perdocwriter.close()
    writer.fieldwriter.add_postings(writer.schema, None, writer.pool.iter_postings())
    writer.fieldwriter.close()


def _small_tail(segments: list[Any]) -> int:
    sizes = [segment.doc_count_all() for segment in reversed(segments)]
    return next((count for count, size in enumerate(sizes) if size > _SMALL_SEGMENT), len(sizes))


class Postings:
    def __init__(self, folder: Path) -> None:
        if not folder.is_dir():
            folder.mkdir(parents=True)
            index.create_in(str(folder), fields.Schema(**{_FIELD: _Terms()}))
        self._folder = folder
        self._index = index.open_dir(str(folder))
        self._readers: dict[str, tuple[Any, dict[str, Posting]]] = {}
        self._open()

    def _open(self) -> None:
        """A segment never changes, so its reader and what it has read outlive a commit."""
        old, self._readers = self._readers, {}
        vars(self).pop("languages", None)
        schema = self._index.schema
        for segment in self._index._segments():
            name = segment.segment_id()
            self._readers[name] = (
                old.pop(name) if name in old else (SegmentReader(self._index.storage, schema, segment), {})
            )
        for reader, _ in old.values():
            reader.close()
        self.count = sum(reader.doc_count_all() for reader, _ in self._readers.values())

    def fingerprint(self) -> str:
        """Changes if the files are written to, cut short or replaced."""
        return str(sorted((file.name, file.stat().st_size) for file in self._folder.glob("*.seg")))

    def append(self, documents: Iterable[list[str]]) -> None:
        writer = self._index.writer(limitmb=256)
        try:
            for terms in documents:
                writer.add_document(**{_FIELD: terms})
        except BaseException:
            writer.cancel()
            raise
        # No field has lengths, and Whoosh would look on disk for them at every posting.
        writer._flush_segment = lambda: _flush(writer)
        writer.commit(merge=False)
        if _small_tail(self._index._segments()) >= _MERGE_AT:
            self._index.writer().commit(mergetype=_merge_tail)
        self._open()

    def of(self, term: str) -> Posting:
        """The documents that hold a term, and how often."""
        documents, counts = [_NOWHERE[0]], [_NOWHERE[1]]
        base = 0
        for reader, cache in self._readers.values():
            if term not in cache:
                if len(cache) > _MAX_CACHED_TERMS:
                    cache.clear()
                cache[term] = _read(reader, term)
            if len(cache[term][0]):
                documents.append(cache[term][0] + base)
                counts.append(cache[term][1])
            base += reader.doc_count_all()
        return (documents[1], counts[1]) if len(documents) == 2 else (np.concatenate(documents), np.concatenate(counts))

    def common_terms(self) -> list[str]:
        """The commonest first: their postings take long to read, and most queries have them."""
        readers = (reader for reader, _ in self._readers.values() if reader.doc_count_all() > _SMALL_SEGMENT)
        counts = {term: about.doc_frequency() for reader in readers for term, about in reader.iter_field(_FIELD)}
        return [term.decode() for term in heapq.nlargest(_MAX_CACHED_TERMS * 3 // 5, counts, key=counts.__getitem__)]

    def starting_with(self, prefix: str) -> set[str]:
        readers = (reader for reader, _ in self._readers.values())
        return {term.decode() for reader in readers for term in reader.expand_prefix(_FIELD, prefix)}

    @cached_property
    def languages(self) -> dict[str, int]:
        """How many documents are in each language that has only a stemmer."""
        marks = sorted(self.starting_with(LANGUAGE_TERM))
        return {mark.removeprefix(LANGUAGE_TERM): len(self.of(mark)[0]) for mark in marks}

    def close(self) -> None:
        for reader, _ in self._readers.values():
            reader.close()


def _read(reader: Any, term: str) -> Posting:
    documents: list[int] = []
    counts: list[float] = []
    if (_FIELD, term.encode()) not in reader:
        return _NOWHERE
    matcher = reader.postings(_FIELD, term.encode())
    while matcher.is_active():
        documents.append(matcher.id())
        counts.append(matcher.weight())
        if hasattr(matcher, "_next_block"):
            # The rest of the block is decoded already; stepping through it costs ten times more.
            documents += matcher._ids[1:]
            counts += matcher._weights[1:]
            matcher._next_block()
        else:
            matcher.next()
    return np.array(documents, np.int32), np.array(counts, np.float32)
