"""settings.toml in a school's folder, which is optional: its limits, and its sign-in provider."""

import re
import tomllib
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

from whist_core import WhistError
from whist_core.rules.wording import listed

FILE = "settings.toml"
_LARGEST_NUMBER = 1_000_000
_SAFE_ISSUER = re.compile(r"https://\S+|http://(localhost|127\.0\.0\.1)(:\d+)?(/\S*)?")


@dataclass(frozen=True)
class Oidc:
    """The school's OpenID Connect provider, and what it has registered this server as."""

    issuer: str
    client_id: str
    client_secret: str = field(repr=False)


@dataclass(frozen=True)
class Settings:
    """`delete_after_days` counts from archiving. Without it, no archived class is ever erased."""

    most_teachers: int = 200
    most_classes: int = 300
    classes_a_teacher: int = 30
    most_megabytes: int = 5000
    archive_after_days: int = 180
    delete_after_days: int | None = None
    oidc: Oidc | None = None

    @classmethod
    def read(cls, folder: Path) -> "Settings":
        """Raises `WhistError`, which never repeats a value, since one is a secret."""
        path = folder / FILE
        try:
            return cls(**_checked(tomllib.loads(path.read_text("utf-8-sig"))))
        except FileNotFoundError:
            return cls()
        except OSError as error:
            raise WhistError(f"Cannot read {path}: {error.strerror}.") from error
        except UnicodeDecodeError:
            raise WhistError(f"{path} is not UTF-8 text. Save it again as UTF-8.") from None
        except tomllib.TOMLDecodeError as error:
            raise WhistError(f"{path} is not valid TOML: {error}.") from None
        except WhistError as error:
            raise WhistError(f"In {path}, {error}") from None


def _checked(table: dict[str, Any]) -> dict[str, Any]:
    names = [one.name for one in fields(Settings)]
    for name, value in table.items():
        if name not in names:
            raise WhistError(f'"{name}" is not a setting. Use {listed(names, "or")}.')
        if name != "oidc" and not (type(value) is int and 1 <= value <= _LARGEST_NUMBER):
            raise WhistError(
                f"{name} must be a whole number from 1 to {_LARGEST_NUMBER}, with no quotes."
            )
    return table | ({"oidc": _oidc(table["oidc"])} if "oidc" in table else {})


def _oidc(table: object) -> Oidc:
    names = [one.name for one in fields(Oidc)]
    if not isinstance(table, dict) or table.keys() - set(names):
        raise WhistError(f"[oidc] must have only {listed(names)}. Put other settings above it.")
    if missing := [name for name in names if name not in table]:
        raise WhistError(f"[oidc] lacks {listed(missing)}. Leave it out if you have no provider.")
    for name, value in table.items():
        if not (isinstance(value, str) and value.strip()):
            raise WhistError(f"{name} must be some text, in quotes.")
    if not _SAFE_ISSUER.fullmatch(table["issuer"].strip()):
        raise WhistError("issuer must be an address that begins with https://.")
    return Oidc(**{name: value.strip() for name, value in table.items()})
