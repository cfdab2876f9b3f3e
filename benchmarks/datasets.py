"""Public retrieval sets as conversations to capture and questions to ask."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from pathlib import Path

from common import load, unpack

from vaultmem.language.tokens import content_terms, sentences


@dataclass
class Question:
    text: str
    # The evidence turns' texts.
    evidence: list[str]
    time: datetime
    kind: str = ""
    answer: str = ""


@dataclass
class Case:
    """One vault's worth: conversations as `capture` takes them, and questions about them."""

    conversations: list[list[dict]]
    questions: list[Question]


def locomo(data: Path, _: Path) -> Iterator[Case]:
    for sample in load(data / "locomo-dev.json"):
        chat, conversations, texts = sample["conversation"], [], {}
        for key in (key for key in chat if re.fullmatch(r"session_\d+", key)):
            time = datetime.strptime(chat[f"{key}_date_time"], "%I:%M %p on %d %B, %Y")
            texts |= {turn["dia_id"]: turn["text"] for turn in chat[key]}
            conversations.append(
                [
                    {"role": "user", "name": t["speaker"], "content": t["text"], "time": time.isoformat()}
                    for t in chat[key]
                ]
            )
        questions = []
        for item in (item for item in sample["qa"] if item["category"] != 5):
            ids = dict.fromkeys(re.findall(r"D\d+:\d+", " ".join(item["evidence"])))
            if evidence := [texts[each] for each in ids if each in texts]:
                kind, answer = str(item["category"]), str(item["answer"])
                questions.append(Question(item["question"], evidence, time + timedelta(1), kind, answer))
        yield Case(conversations, questions)


def locomo_bursts(data: Path, folder: Path) -> Iterator[Case]:
    """Each sentence as a message. Of an evidence turn, the one with most words of the answer, then of the question."""

    def evidence(turn: str, question: Question) -> str:
        wanted = [set(content_terms(text)) for text in (question.answer, question.text)]
        return max(sentences(turn), key=lambda part: [*(len(w & {*content_terms(part)}) for w in wanted), len(part)])

    for case in locomo(data, folder):
        yield Case(
            [[t | {"content": part} for t in chat for part in sentences(t["content"])] for chat in case.conversations],
            [replace(each, evidence=[evidence(turn, each) for turn in each.evidence]) for each in case.questions],
        )


def longmemeval(data: Path, folder: Path) -> Iterator[Case]:
    def when(text: str) -> datetime:
        return datetime.strptime(text, "%Y/%m/%d (%a) %H:%M")

    for file in sorted(unpack(data / "longmemeval-s-60.tar.xz", folder).glob("*.json")):
        item = load(file)
        chats = list(zip(item["haystack_sessions"], item["haystack_dates"], strict=True))
        conversations = [
            [{"role": turn["role"], "content": turn["content"], "time": when(day).isoformat()} for turn in chat]
            for chat, day in chats
        ]
        chats.sort(key=lambda chat: chat[1])
        if evidence := [turn["content"] for chat, _ in chats for turn in chat if turn.get("has_answer")]:
            yield Case(
                conversations,
                [Question(item["question"], evidence, when(item["question_date"]), item["question_type"])],
            )


def memdaily(data: Path, _: Path) -> Iterator[Case]:
    def when(text: str) -> datetime:
        return datetime(*map(int, re.findall(r"\d+", text)))

    for kind, diaries in load(data / "memdaily-zh.json").items():
        for start in range(0, len(diaries) - 7, 8):
            conversations, questions = [], []
            for diary in diaries[start : start + 8]:
                texts = {line["mid"]: line["message"] for line in diary["message_list"]}
                conversations.append(
                    [
                        {"role": "user", "content": m["message"], "time": when(m["time"]).isoformat()}
                        for m in diary["message_list"]
                    ]
                )
                for item in diary["question_list"]:
                    evidence = [texts[each] for each in dict.fromkeys(item["target_step_id"])]
                    questions.append(Question(item["question"], evidence, when(item["time"]), kind))
            yield Case(conversations, questions)


SETS = {"locomo": locomo, "locomo-bursts": locomo_bursts, "longmemeval": longmemeval, "memdaily": memdaily}
