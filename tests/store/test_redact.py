import pytest
from helpers import TOKEN, chat, everything_stored, read

from vaultmem import Vault
from vaultmem.privacy.secrets import redact


@pytest.mark.parametrize(
    ("text", "secret"),
    [
        ("export DB_PASSWORD={}", "invented-value"),
        ("my password is {}.", "hunter2"),
        ("the wifi password is {}", "sunflower"),
        ('"api_key": "{}"', "abcdefgh"),
        ("postgres://app:{}@db/main", "s3cr3tpw"),
        ("Authorization: Bearer {}", "abc123def456ghi789"),
        ("我的密码是{}，别告诉别人", "Abc12345"),
        ("mon mot de passe est {}", "Soleil2026!"),
        ("令牌{}。", TOKEN),
        ("key {}", "sk-proj-" + "Ab1" * 14),
        ("-----BEGIN RSA PRIVATE " + "KEY-----\n{}\n-----END RSA PRIVATE KEY-----", "MIIEow" * 10),
        ("card {}", "4111 1111 1111 1111"),
    ],
)
def test_a_secret_is_redacted_once(text, secret):
    redacted = redact(text.format(secret))
    assert secret not in redacted and "[redacted]" in redacted
    assert redact(redacted) == redacted


@pytest.mark.parametrize(
    "text",
    [
        "fixed in 9fceb02d0ae598e95dc970b74767f19372d61af8",
        "see /home/pat/projects/task-management-system-with-long-name/src",
        "write to pat@example.org or call +33 6 12 34 56 78",
        "the password is stored in the keychain",
        "max token: 4096",
        "password = os.environ['DB_PASSWORD']",
        "I use a password manager",
        "the secret is patience",
        "My password manager is Bitwarden.",
        "Mon gestionnaire de mot de passe est Bitwarden.",
        "My IMEI is 490154203237518.",
    ],
)
def test_ordinary_text_survives(text):
    assert redact(text) == text


def test_a_secret_reaches_nothing_that_is_stored(vault):
    vault.capture(chat("Remember that I deploy with export DB_PASSWORD=invented-value", f"And {TOKEN}"), session=TOKEN)
    vault.remember(f"{TOKEN} opens the repository", tags=[TOKEN])
    vault.checkpoint()
    assert len(vault.search("deploy repository")) >= 2
    stored = everything_stored(vault)
    assert b"invented-value" not in stored and TOKEN[4:].encode() not in stored


def test_personal_data_is_redacted_on_request(vault):
    vault.set_config("redact_personal", True)
    memory = Vault(vault.path).remember("Reach me at pat@example.org or 13812345678")
    assert memory.text == "Reach me at [redacted] or [redacted]"
    assert "example" not in read(vault, memory.path) + memory.path
