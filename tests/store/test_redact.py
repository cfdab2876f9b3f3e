import time
from urllib.parse import quote

import pytest
from helpers import TOKEN, chat, everything_stored, read

from vaultmem import Vault
from vaultmem.privacy.secrets import redact, secret_values, without_values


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
        ("my PIN is {} for now", "4821"),
        ("the passphrase is {}", "purple tractor window cheese"),
        ("I changed my password to {}.", "sunflower"),
        ("token={}", "Ab1" * 400),
        ("password: {}", "blue.horse.lamp"),
        ("card {}", "4111 1111 1111 1111"),
    ],
)
def test_a_secret_is_redacted_once(text, secret):
    redacted = redact(text.format(secret))
    assert secret not in redacted and "[redacted]" in redacted
    assert redact(redacted) == redacted
    assert redacted.count("\n") == text.count("\n")


@pytest.mark.parametrize("secret", ["Zq7vLm2xRt9w", "maple-Otter-4417", "k9#Tz!pw2026"])
@pytest.mark.parametrize(
    "text",
    [
        "my password for gmail.com is {}",
        "**Password:** {}",
        "- **API key**: `{}`",
        "**Password**: **{}**",
        "The password is:\n{}",
        "Token:\n\n```\n{}\n```",
        "## Password\n{}",
        "DB_PASSWORD_PROD={}",
        "SECRET_KEY_BASE={}",
        "STRIPE_KEY={}",
        "PGPASSWORD={} psql",
        "dbPasswordProd: {}",
        'os.environ["API_KEY"] = "{}"',
        "config['db']['password'] = '{}'",
        "<password>{}</password>",
        '<add key="ApiKey" value="{}"/>',
        "| Password | {} |",
        "| User | Password |\n|---|---|\n| pat | {} |",
        "docker login -u pat -p {} registry.example",
        "mysql -u root -p{}",
        "redis-cli -a {} ping",
        "deploy --api-key {} --force",
        "https://files.example/a?sv=2&sig={}&se=1",
        "https://files.example/a?X-Amz-Signature={}",
        "https://api.example/?access_token={}&page=2",
        "Server=db;Password={};Port=1",
        "mon mot de passe c’est {}",
        "Mot de passe\xa0: {}",
        "la clé d’API est « {} »",
        "password corrected ({})",
        "the password was changed to {} yesterday",
        "password (staging): {}",
        "{} is my wifi password",
        "DB_PASSWORD_APP={}",
        "密码改成了{}",
        "我的密碼是{}。",
        "資料庫密碼：{}",
        "金鑰為「{}」",
        "密码（{}）",
    ],
)
def test_only_the_value_is_redacted_however_it_is_labelled(text, secret):
    if "https:" in text:
        secret = quote(secret)
    assert redact(text.format(secret)) == text.format("[redacted]")
    assert redact(text.format("[redacted]")) == text.format("[redacted]")
    assert secret_values(text.format(secret)) == {secret}


@pytest.mark.parametrize(
    "text",
    [
        "We pin numpy to 1.26.4",
        "Pin black to 2024",
        "The partition_key is customer_id",
        'sort_key = "created_at"',
        "Token limit is 128000000",
        "MAX_TOKEN_COUNT=128000000",
        "The password is in 1Password",
        "The password is hashed (SHA-256).",
        "The password is required before login",
        "PASSWORD_FILE=/run/secrets/db",
        "connect(password=password, token=auth_token)",
        "token = lexer.next_token()",
        "password: ${DB_PASSWORD}",
        "| password | varchar(255) |",
        "password:\n  type: string",
        "DB_PASSWORD=\nDB_PORT=5432",
        "docker run -p 8080:80 web",
        "docker login --password-stdin registry.example",
        "Use the --password flag",
        "The key is consistency.",
        "1Password is my password manager",
        "tests pass: 1234",
        "Fix the token refresh (9fceb02d)",
        "postgres://${USER}:${DB_PASS}@db/main",
        "proxy_pass https://app.example/v2?a=1;",
        "Le mot de passe est obligatoire.",
        "Le mot de passe est dans 1Password.",
        "密码在1Password里",
        "密碼長度是12位",
        "令牌上限是128000000",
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


@pytest.mark.parametrize(
    ("value", "reply", "expected"),
    [
        ("Zq7vLm2x", "Saved Zq7vLm2x. 已记下Zq7vLm2x了", "Saved [redacted]. 已记下[redacted]了"),
        ("sunflower", "sunflower is weak, like sunflowers", "[redacted] is weak, like sunflowers"),
        ("blue", "The sky is blue, so type `blue`.", "The sky is blue, so type `[redacted]`."),
        ("blue", "blue is a weak password", "[redacted] is a weak password"),
        ("2026", "Use 2026 until 2026-03-01, not 120260", "Use [redacted] until 2026-03-01, not 120260"),
    ],
)
def test_a_value_is_redacted_where_it_recurs_but_not_inside_other_words(value, reply, expected):
    assert without_values(reply, secret_values(f"my password is {value}")) == expected


@pytest.mark.parametrize("piece", ["password=", "password is ", "token_", "a", " ", "login ", "://a:", "|key\n", "1 "])
def test_repetitive_text_takes_linear_time(piece):
    start = time.process_time()
    redact("password -p " + piece * (20_000 // len(piece)), personal=True)
    assert time.process_time() - start < 3
