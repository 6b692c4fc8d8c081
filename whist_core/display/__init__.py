"""Pictures: cards and charts."""
