"""Reading and writing the TOML of a deal file."""
