"""The rules as a student writes them: checked against the engine, and then played."""
