"""Knockout Whist."""
