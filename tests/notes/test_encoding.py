import codecs

import pytest

from vaultmem.errors import VaultError
from vaultmem.notes.encoding import decode

FRENCH = "Réunion à 9 h avec Hélène : le café est prêt.\n"
SIMPLIFIED = "今天下午和同事讨论了数据库迁移的方案，决定下周一开始执行。\n"
TRADITIONAL = "今天下午和同事討論了資料庫遷移的方案，決定下週一開始執行。\n"
TOO_SHORT = pytest.mark.xfail(strict=True, reason="too few bytes for the detector to tell the encoding")


@pytest.mark.parametrize("bom", [b"", codecs.BOM_UTF8])
@pytest.mark.parametrize("text", ["", "é", "Ã©", "茶", "\ufffd\ufffd", "\x1b[1m$%^&*", "# coding: gbk\né", "+AGE-"])
def test_valid_utf8_reads_as_itself(text, bom):
    decoded = decode(bom + text.encode())
    assert (decoded.text, decoded.encode(text)) == (text, bom + text.encode())


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (FRENCH, "cp1252"),
        (FRENCH, "mac_roman"),
        (FRENCH, "utf-16-le"),
        (FRENCH, "utf-16-be"),
        (FRENCH, "utf-32"),
        (SIMPLIFIED, "gbk"),
        (SIMPLIFIED, "utf-16"),
        (TRADITIONAL, "big5"),
        ("café\n", "cp1252"),
        ("été\n", "cp1252"),
        ("我喜欢吃芒果\n", "gbk"),
        pytest.param("买牛奶\n", "gbk", marks=TOO_SHORT),
    ],
)
def test_a_note_is_read_and_extended_in_its_own_encoding(text, encoding):
    decoded = decode(text.encode(encoding))
    assert decoded.text == text
    assert decoded.encode(text + "More.\n") == (text + "More.\n").encode(encoding)


@pytest.mark.parametrize("data", ["买牛奶\n".encode("gbk"), "茶".encode("gbk"), b"d\xe9j\xe0"])
def test_a_misread_note_keeps_its_bytes(data):
    decoded = decode(data)
    assert decoded.encode("More.\n" + decoded.text) == b"More.\n" + data


def test_a_note_whose_encoding_does_not_round_trip_is_not_written():
    # Big5 has two codes for this slash, and Python writes the other one.
    decoded = decode(TRADITIONAL.encode("big5") + b"\xa1\xfe")
    assert decoded.text == TRADITIONAL + "／"
    with pytest.raises(VaultError, match="would alter its other bytes; save it as UTF-8"):
        decoded.encode(decoded.text)


def test_a_note_in_an_unknown_encoding_is_not_written():
    decoded = decode("Привет, как дела?".encode("cp1251"))
    with pytest.raises(VaultError, match="save it as UTF-8"):
        decoded.encode(decoded.text)


def test_utf8_cut_in_mid_character_is_read_but_not_written():
    decoded = decode((SIMPLIFIED + "茶").encode()[:-1])
    assert decoded.text == SIMPLIFIED + "\ufffd"
    with pytest.raises(VaultError, match="save it as UTF-8"):
        decoded.encode(decoded.text)


@pytest.mark.parametrize(
    "data", [bytes(range(256)), bytes(50), b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1", b"PK\3\4\x14\0\0\0\x08\0"]
)
def test_a_binary_file_is_refused(data):
    with pytest.raises(VaultError, match="binary"):
        decode(data)
