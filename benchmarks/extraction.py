"""How much of what is worth keeping `capture` keeps, and how much junk."""

from common import OWN_DATA, arguments, header, load, load_lines, mean, row, scratch

from vaultmem import Memory, Vault
from vaultmem.language.tokens import content_terms

LANGUAGES = ("en", "zh", "fr")


def memories(vault: Vault, *turns: str, project: str | None = None) -> list[Memory]:
    """From a conversation that the user starts. A dry run, so that no message can restate an earlier one."""
    messages = [{"role": ("user", "assistant")[n % 2], "content": text} for n, text in enumerate(turns)]
    return vault.capture(messages, project=project, dry_run=True).memories


def share_kept(vault: Vault, texts: list[str], project: str | None = None) -> float:
    return mean(bool(memories(vault, text, project=project)) for text in texts)


def persona_recall(vault: Vault, chats: list[dict]) -> tuple[float, float, int]:
    """Of the persona facts that the speaker voices (a turn has half their terms), those that a memory has too."""
    found = []
    turns = kept = 0
    for chat in chats:
        said = [reply for _, reply in chat["dialogue"]]
        texts = [[memory.text for memory in memories(vault, turn)] for turn in said]
        turns, kept = turns + len(said), kept + sum(map(bool, texts))
        for fact in chat["persona"]:
            wanted = set(content_terms(fact))
            shares = [
                [len(wanted.intersection(content_terms(text))) / (len(wanted) or 1) for text in (turn, " ".join(made))]
                for turn, made in zip(said, texts, strict=True)
            ]
            if any(voiced >= 0.5 for voiced, _ in shares):
                found.append(any(stored >= 0.5 for _, stored in shares))
    return mean(found), kept / turns, len(found)


def main() -> None:
    data = arguments(__doc__).parse_args().data
    items = {language: load_lines(OWN_DATA / f"statements-{language}.jsonl") for language in LANGUAGES}
    with scratch() as folder:
        vault = Vault.init(folder / "vault")
        header("Public set", "Messages", "Share that gave a memory")
        preferences = [item["preference"] for item in load(data / "preferences.json")]
        row("preferences", len(preferences), share_kept(vault, preferences))
        for language, requests in load(data / "plain-requests.json").items():
            row(f"plain requests, {language}", len(requests), share_kept(vault, requests))
        prompts = [item["text"] for item in load_lines(data / "coding-prompts.jsonl") if item["label"] == "skip"]
        row("coding prompts that hold nothing, in a project", len(prompts), share_kept(vault, prompts, "app"))

        header("Model-labelled set", "Part", "Messages", "Kept", "Junk")
        for language, split in ((language, split) for language in LANGUAGES for split in ("tune", "held")):
            part = [item for item in items[language] if item["split"] == split]
            shares = (share_kept(vault, [i["text"] for i in part if i["keep"] is keep]) for keep in (True, False))
            row(language, split, len(part), *shares)

        header("Persona chats", "Recall of voiced facts", "Turns that gave a memory", "Voiced facts")
        for language, chats in load(data / "persona-chats.json").items():
            row(language, *persona_recall(vault, chats))


if __name__ == "__main__":
    main()
