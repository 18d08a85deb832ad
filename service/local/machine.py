"""Which machines Casekeeper can fetch its servers for."""

import platform
import sys

SUPPORTED = (
    "It needs 64-bit Linux with glibc, on x86 or Arm. "
    "It cannot support 32-bit systems, such as 32-bit Raspberry Pi OS, nor Alpine, nor Windows outside WSL."
)
_PROCESSORS = ("x86_64", "aarch64", "arm64", "ppc64le")


def unsupported() -> str | None:
    """Why this one is not among them."""
    # The processor's name will not tell: 32-bit Raspberry Pi OS runs on a 64-bit kernel.
    if sys.maxsize < 2**32 or platform.machine().startswith(("armv6", "armv7")):
        return "Casekeeper does not support 32-bit systems. On a Raspberry Pi, install the 64-bit OS."
    if platform.machine() not in _PROCESSORS:
        return f"Casekeeper does not support {platform.machine()} processors."
    if sys.platform == "linux" and platform.libc_ver()[0] != "glibc":
        return "Casekeeper does not support Linux without glibc, such as Alpine. Use its Dockerfile there."
    return None
