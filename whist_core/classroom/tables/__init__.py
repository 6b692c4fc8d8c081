"""Tables that pupils share. The server holds each game."""
