"""Knockout Whist's own rules, numbered as in docs/rules.md."""
