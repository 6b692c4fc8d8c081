"""A folder for each game. Importing one adds it to `rules.registry`."""

from importlib import import_module

for _name in ("knockout", "classic", "german"):
    import_module(f"{__name__}.{_name}")
