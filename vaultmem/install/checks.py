"""`doctor`'s findings about hosts."""

from contextlib import suppress

from vaultmem.errors import VaultError
from vaultmem.hosts.openclaw import NO_OWNERS
from vaultmem.install import connect
from vaultmem.upkeep.health.doctor import Finding
from vaultmem.vault import Vault


def host_findings(vault: Vault, fix: bool) -> list[Finding]:
    findings = []
    for host, fault in connect.faults(vault.path).items():
        if fault:
            if fix:
                with suppress(VaultError):
                    connect.connect(host, vault.path)
            is_fixed = not connect.faults(vault.path)[host]
            findings.append(Finding(host, f"{fault}.", f"Run `vaultmem connect {host}`.", is_fixed=is_fixed))
        if host == "openclaw" and not vault.config()["owners"]["value"]:
            findings.append(Finding(host, "No chat sender is the owner.", NO_OWNERS, is_fault=False))
    return findings
