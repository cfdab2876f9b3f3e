"""`doctor`'s findings about hosts."""

from contextlib import suppress
from pathlib import Path

from vaultmem.config import CONFIG_PATH
from vaultmem.errors import VaultError
from vaultmem.hosts.openclaw import NO_OWNERS
from vaultmem.install import connect
from vaultmem.store.journal import load_state
from vaultmem.upkeep.health.doctor import Finding
from vaultmem.vault import Vault


def host_findings(vault: Vault, fix: bool) -> list[Finding]:
    findings, receipts = [], load_state(connect.receipts_file())
    for host, receipt in receipts.items():
        # Not fixed unasked: this may be another vault, and that one on a disk that is away.
        if receipt["vault"] != str(vault.path) and not Path(receipt["vault"], CONFIG_PATH).is_file():
            cure = f"If it has moved here, run `vaultmem connect {host}`; if it is gone, `vaultmem disconnect {host}`."
            findings.append(Finding(host, f"It is connected to {receipt['vault']}, where there is no vault.", cure))
    for host, fault in connect.faults(vault.path).items():
        if fault:
            if fix:
                with suppress(VaultError):
                    connect.connect(host, vault.path, receipts[host].get("agent"))
            is_fixed = not connect.faults(vault.path)[host]
            findings.append(Finding(host, f"{fault}.", f"Run `vaultmem connect {host}`.", is_fixed=is_fixed))
        if host == "openclaw" and not vault.config()["owners"]["value"]:
            findings.append(Finding(host, "No chat sender is the owner.", NO_OWNERS, is_fault=False))
    return findings
