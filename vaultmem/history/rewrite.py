"""Runs git-filter-repo on the bare repository here, in a process of its own: that library prints and exits."""

import json
import os
import sys
from typing import Any

import git_filter_repo

from vaultmem.history.scrub import Scrub


def main() -> None:
    scrub, dropped = Scrub(**json.load(sys.stdin)), set()

    def blob(item: Any, _: object) -> None:
        if (data := scrub.content(item.data)) is None:
            dropped.add(item.id)
        item.data = data or b""

    def commit(item: Any, _: object) -> None:
        for change in item.file_changes:
            if change.blob_id in dropped:
                change.type, change.blob_id, change.mode = b"D", None, None

    options = ["--force", "--quiet", "--prune-empty=never", "--prune-degenerate=never", "--replace-refs=delete-no-add"]
    git_filter_repo.RepoFilter(
        git_filter_repo.FilteringOptions.parse_args(options),
        blob_callback=blob,
        commit_callback=commit,
        filename_callback=lambda name: os.fsencode(scrub.path(os.fsdecode(name))),
        message_callback=lambda message: scrub.in_messages.text(message.decode(errors="replace")).encode(),
    ).run()


if __name__ == "__main__":
    main()
