"""Holds what every feature builds on. It knows no Discord and no feature."""
