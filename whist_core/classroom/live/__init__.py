"""Pages that the server keeps up to date, each over one websocket."""
